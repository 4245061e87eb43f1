import { commonmarkLanguage } from '@codemirror/lang-markdown';
import { forceParsing, Language, syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import type { Command } from '@codemirror/view';
import type { SyntaxNode } from '@lezer/common';
import { GFM, type MarkdownConfig, type MarkdownParser } from '@lezer/markdown';
import { IMAGE_FILE, REFERENCE } from '#shared/markdown/addresses.ts';
import { CODE_SPAN, FENCE_LINE } from '#shared/markdown/code.ts';
import { LINK, readLink } from '#shared/markdown/links.ts';
import { INLINE } from '#shared/markdown/mark-syntax.ts';
import { lineAround } from '#shared/markdown/span.ts';
import { isPlain, LONGEST_DRAWN } from '../../core/text/plain-lines.ts';

const HIGHLIGHT = { resolve: 'Highlight', mark: 'HighlightMark' };
const WIKI_LINK = new RegExp(`!?${LINK.source}`, 'y');
const ROLL = new RegExp(INLINE, 'y');
const CODE = new RegExp(CODE_SPAN, 'y');
const DEFINITION = new RegExp(REFERENCE, 'd');
const [BANG, EQUALS, BRACKET, BACKTICK, NEWLINE] = [...'!=[`\n'].map((sign) => sign.charCodeAt(0));

const obsidian: MarkdownConfig = {
  defineNodes: ['Highlight', 'HighlightMark', 'WikiLink', 'Embed', 'NoteEmbed'],
  parseInline: [
    {
      name: 'Highlight',
      after: 'Emphasis',
      parse(context, next, at) {
        if (next !== EQUALS || context.char(at + 1) !== EQUALS || context.char(at + 2) === EQUALS) return -1;
        const solid = (from: number): boolean => /\S/.test(context.slice(from, from + 1));
        return context.addDelimiter(HIGHLIGHT, at, at + 2, solid(at + 2), solid(at - 1));
      },
    },
    {
      name: 'WikiLink',
      before: 'Link',
      parse(context, next, at) {
        if (next !== BRACKET && next !== BANG) return -1;
        WIKI_LINK.lastIndex = at - context.offset;
        const inner = WIKI_LINK.exec(context.text)?.[1];
        if (inner === undefined) return -1;
        const name = next === BANG && IMAGE_FILE.test(readLink(inner).target) ? 'Embed' : 'WikiLink';
        const link = context.elt(name, at, WIKI_LINK.lastIndex + context.offset);
        const showsNote = next === BANG && name === 'WikiLink';
        return context.addElement(showsNote ? context.elt('NoteEmbed', link.from, link.to, [link]) : link);
      },
    },
  ],
};

/**
 * Where Sortes reads markdown in its own way, the tree follows `shared/markdown`. In CommonMark an unclosed fence or
 * comment swallows the rest of the page. Here a fence's line stands alone and there are no HTML blocks; the ones that
 * are closed are paired up outside the tree, as stretches.
 */
const asSortesReads: MarkdownConfig = {
  remove: ['HTMLBlock', 'InlineCode', 'LinkReference'],
  defineNodes: [{ name: 'FenceLine', block: true }],
  parseBlock: [
    {
      name: 'FenceLine',
      before: 'FencedCode',
      parse(context, line) {
        if (context.depth > 1 || !FENCE_LINE.test(line.text)) return false;
        const fence = context.elt('FenceLine', context.lineStart, context.lineStart + line.text.length);
        context.nextLine();
        context.addElement(fence);
        return true;
      },
      endLeaf: (context, line) => context.depth === 1 && FENCE_LINE.test(line.text),
    },
    {
      name: 'Definition',
      parse(context, line) {
        const [whole, label, address] = DEFINITION.exec(line.text)?.indices ?? [];
        if (!whole || !label || !address) return false;
        const start = context.lineStart;
        const definition = context.elt('LinkReference', start, start + whole[1], [
          context.elt('LinkLabel', start + label[0] - 1, start + label[1] + 1),
          context.elt('URL', start + address[0], start + address[1]),
        ]);
        context.nextLine();
        context.addElement(definition);
        return true;
      },
      endLeaf: (_context, line) => REFERENCE.test(line.text),
    },
  ],
  parseInline: [
    {
      // The `!` of “Ambush!” before a roll makes no image of it.
      name: 'BangBeforeRoll',
      before: 'WikiLink',
      parse(context, next, at) {
        ROLL.lastIndex = at + 1 - context.offset;
        return next === BANG && ROLL.test(context.text) ? at + 1 : -1;
      },
    },
    {
      name: 'CodeSpan',
      before: 'HTMLTag',
      parse(context, next, from) {
        CODE.lastIndex = from - context.offset;
        const code = next === BACKTICK ? CODE.exec(context.text)?.[0] : undefined;
        if (!code) return -1;
        const [to, ticks] = [from + code.length, code.search(/[^`]/)];
        const signs = [context.elt('CodeMark', from, from + ticks), context.elt('CodeMark', to - ticks, to)];
        return context.addElement(context.elt('InlineCode', from, to, signs));
      },
    },
  ],
};

/** A plain line is a block of its own, with nothing in it. */
const plainLines: MarkdownConfig = {
  defineNodes: [{ name: 'PlainLine', block: true }],
  parseBlock: [
    {
      name: 'PlainLine',
      before: 'IndentedCode',
      parse(context, line) {
        if (!isPlain(line.text)) return false;
        const plain = context.elt('PlainLine', context.lineStart + line.pos, context.lineStart + line.text.length);
        context.nextLine();
        context.addElement(plain);
        return true;
      },
      endLeaf: (_context, line) => isPlain(line.text),
    },
  ],
  parseInline: [
    {
      // Lezer lets no indented line end a paragraph, so there a long one is stepped over.
      name: 'PlainLine',
      before: 'Escape',
      parse(context, _next, at) {
        if (context.text.length <= LONGEST_DRAWN || context.char(at - 1) !== NEWLINE) return -1;
        const line = lineAround(context.text, at - context.offset);
        return line.to - line.from > LONGEST_DRAWN ? line.to + context.offset : -1;
      },
    },
  ],
};

/** Built by hand, since `markdown()` would bring the grammars of HTML, CSS and JavaScript with it. */
export const language = new Language(
  commonmarkLanguage.data,
  (commonmarkLanguage.parser as MarkdownParser).configure([GFM, obsidian, asSortesReads, plainLines]),
  [],
  'markdown',
);

const LONGEST_WAIT_MS = 500;

/** Parsing is done in spare time, and may be behind in a long page just opened. A command should not be. */
export function onceParsed(command: Command): Command {
  return (view) => {
    forceParsing(view, view.viewport.to, LONGEST_WAIT_MS);
    return command(view);
  };
}

/** The node and those around it that have this name, innermost first. */
export function enclosing(node: SyntaxNode | null, name: string): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (; node; node = node.parent) if (node.name === name) found.push(node);
  return found;
}

/** The innermost node of this name that a position is in or beside. */
export function nodeAt(state: EditorState, at: number, name: string): SyntaxNode | undefined {
  const tree = syntaxTree(state);
  return enclosing(tree.resolveInner(at, -1), name)[0] ?? enclosing(tree.resolveInner(at, 1), name)[0];
}
