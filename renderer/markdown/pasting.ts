import { isolateHistory } from '@codemirror/commands';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { isLiteral, marksField } from '../campaign/marks-field.ts';
import type { Play } from '../campaign/play.ts';
import { isBlockMark } from './marked.ts';

const MOST_HTML = 2_000_000;
const FORMATTING = /<(?:a|b|i|s|em|del|strong|h[1-6]|li|blockquote)[\s>]/i;
/** A spreadsheet's cells and a code editor's colours, whose plain text is the better copy. */
const LAID_OUT = /<table[\s>]|<div [^<>]{0,500}white-space:\s*pre;/i;
const ADDRESS = /^\s*https?:\S+\s*$/;

/** Whether the HTML on the clipboard says more than its plain text does. */
export function isFormatted(html: string, plain: string): boolean {
  return html.length <= MOST_HTML && FORMATTING.test(html) && !LAID_OUT.test(html) && !ADDRESS.test(plain);
}

/**
 * Formatted text is pasted plain at once, so that no key waits for the converter to load. It then becomes markdown in
 * an undo step of its own.
 */
export function pasteAsMarkdown({ desk, stage }: Pick<Play, 'desk' | 'stage'>): Extension {
  return EditorView.domEventHandlers({
    paste({ clipboardData }, { state }) {
      const [html = '', plain = ''] = ['text/html', 'text/plain'].map((type) => clipboardData?.getData(type));
      const page = desk.peek(desk.path ?? '');
      const { from } = state.selection.main;
      const line = state.doc.lineAt(from);
      if (!page || !plain || !isFormatted(html, plain)) return false;
      if (state.readOnly || isBlockMark(state, line) || isLiteral(state.field(marksField), line.number)) return false;

      const pasted = state.toText(plain).toString();
      const [start, words] = [from + pasted.length - pasted.trimStart().length, pasted.trim()];
      stage.attempt(async () => {
        const { fromHtml } = await import('./from-html.ts');
        const changes = { from: start, to: start + words.length, insert: fromHtml(html) };
        if (page.state.sliceDoc(start, changes.to) !== words || [words, ''].includes(changes.insert)) return;
        page.dispatch({ changes, annotations: isolateHistory.of('full') });
      });
      return false;
    },
  });
}
