import { isolateHistory } from '@codemirror/commands';
import type { Extension, Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Span } from '#shared/markdown/span.ts';
import { isLiteral, marksField } from '../../core/text/marks-field.ts';
import type { Needs } from '../../core/core.ts';
import { inTable } from './commands/tables.ts';
import { isBlockMark } from './marked.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';

const MOST_HTML = 2_000_000;
const FORMATTING = /<(?:a|b|i|s|em|del|strong|h[1-6]|li|blockquote)[\s>]/i;
const CELL = /<t[dh][\s>]/gi;
/** A code editor's colours, whose plain text is the better copy. */
const LAID_OUT = /<div [^<>]{0,500}white-space:\s*pre;/i;
const ADDRESS = /^\s*https?:\S+\s*$/;

/** Whether the HTML on the clipboard says more than its plain text does. */
export function isFormatted(html: string, plain: string): boolean {
  if (html.length > MOST_HTML || LAID_OUT.test(html) || ADDRESS.test(plain)) return false;
  const cells = html.match(CELL)?.length ?? 0;
  // One cell of a spreadsheet is only its words.
  return cells > 1 || (FORMATTING.test(html) && (cells === 0 || plain.trim().includes('\n')));
}

/** A line break would end the row, so lines of prose become one. Rows and cells are pasted as they are. */
export const pasteInCell = EditorView.clipboardInputFilter.of((text, state) =>
  inTable(state) && !/[|\t]/.test(text) ? text.replace(/[\r\n]+$/, '').replace(/[\r\n]+/g, ' ') : text,
);

/** Puts markdown in place of the plain text at `pasted`. A table at either end gets the empty line that it needs. */
export function inPlaceOf(doc: Text, pasted: Span, markdown: string): Span & { readonly insert: string } {
  const plain = doc.sliceString(pasted.from, pasted.to);
  const [opens, closes] = [markdown.startsWith('| '), markdown.endsWith(' |')];
  const from = opens ? pasted.from : pasted.to - plain.trimStart().length;
  const to = closes ? pasted.to : pasted.from + plain.trimEnd().length;
  const before = opens && from > 0 ? doc.sliceString(Math.max(0, from - 2), from).replace(/^.*[^\n]/s, '') : '\n\n';
  const after = closes ? doc.sliceString(to, to + 2).replace(/[^\n].*/s, '') : '\n\n';
  return { from, to, insert: '\n\n'.slice(before.length) + markdown + '\n\n'.slice(after.length) };
}

/**
 * Formatted text is pasted plain at once, so that no key waits for the converter to load. It then becomes markdown in
 * an undo step of its own.
 */
export function pasteAsMarkdown({ stage }: Needs<'stage'>, pane: Pane): Extension {
  return EditorView.domEventHandlers({
    paste({ clipboardData }, { state }) {
      const [html = '', plain = ''] = ['text/html', 'text/plain'].map((type) => clipboardData?.getData(type));
      const page = pane.shown;
      const { from } = state.selection.main;
      const line = state.doc.lineAt(from);
      if (!page || !plain || !isFormatted(html, plain)) return false;
      if (state.readOnly || isBlockMark(state, line) || isLiteral(state.field(marksField), line.number)) return false;
      if (inTable(state) && html.search(CELL) >= 0) return false;

      const pasted = state.toText(plain).toString();
      const span = { from, to: from + pasted.length };
      stage.attempt(async () => {
        const markdown = (await import('./from-html.ts')).fromHtml(html);
        if (page.state.sliceDoc(span.from, span.to) !== pasted || [pasted.trim(), ''].includes(markdown)) return;
        const changes = inPlaceOf(page.state.doc, span, markdown);
        page.dispatch({ changes, annotations: isolateHistory.of('full') });
      });
      return false;
    },
  });
}
