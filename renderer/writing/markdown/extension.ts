import { pasteURLAsLink } from '@codemirror/lang-markdown';
import { Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { constructs } from '../../ui/text/constructs.ts';
import { surround } from './commands/inline.ts';
import { continueList, deleteListSign, indentItem, outdentItem } from './commands/lists.ts';
import { newRow, nextCell, previousCell } from './commands/tables.ts';
import { asides } from './constructs/asides.ts';
import { code } from './constructs/code.ts';
import { emphasis } from './constructs/emphasis.ts';
import { escapes } from './constructs/escapes.ts';
import { headings } from './constructs/headings.ts';
import { images } from './constructs/images.ts';
import { lists } from './constructs/lists.ts';
import { quotes } from './constructs/quotes.ts';
import { rules } from './constructs/rules.ts';
import { tables } from './constructs/tables.ts';
import { webLinks } from './constructs/web-links.ts';
import { placeCursor } from './cursor.ts';
import { definitions } from './definitions.ts';
import { frontMatter } from './front-matter.ts';
import { language, onceParsed } from './language.ts';
import { livePreview } from './live-preview.ts';
import { pasteInCell } from './pasting.ts';
import { startingLine, typingOver } from './typing-over.ts';

/** Markdown as it is parsed and drawn. `pagePath` gives the page that the text is from. */
export function markdownDrawing(pagePath: () => string): Extension {
  const drawn = [
    headings,
    emphasis,
    lists,
    quotes,
    webLinks(pagePath),
    code,
    rules,
    tables,
    escapes,
    asides,
    images(pagePath),
  ];
  return [language, definitions, drawn.map((construct) => constructs.of(construct)), livePreview];
}

/** The same, and as it is typed. */
export function markdownEditing(pagePath: () => string): Extension {
  return [
    markdownDrawing(pagePath),
    frontMatter,
    placeCursor,
    pasteURLAsLink,
    pasteInCell,
    typingOver,
    Prec.high(
      keymap.of([
        { key: 'Enter', run: onceParsed(newRow) },
        { key: 'Enter', run: startingLine(continueList) },
        { key: 'Backspace', run: deleteListSign },
        { key: 'Tab', run: onceParsed(nextCell), shift: onceParsed(previousCell) },
        { key: 'Tab', run: indentItem, shift: outdentItem },
      ]),
    ),
    EditorView.inputHandler.of((view, from, to, text) => from < to && !view.compositionStarted && surround(text)(view)),
  ];
}
