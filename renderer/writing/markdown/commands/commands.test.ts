import type { StateCommand } from '@codemirror/state';
import { describe, expect, test } from 'vitest';
import { after, MARK, ROLL } from '../testing/pages.ts';
import * as blocks from './blocks.ts';
import * as inline from './inline.ts';
import * as lists from './lists.ts';
import * as tables from './tables.ts';

/** Each case is a page before and after. Null means that the key is left to others. */
function edits(name: string, command: StateCommand, ...cases: [before: string, after: string | null][]) {
  describe(name, () => {
    test.each(cases)('%j becomes %j', (before, expected) => expect(after(command, before)).toBe(expected));
  });
}

edits(
  'bold',
  inline.toggleBold,
  ['a« word »b', 'a **«word»** b'],
  ['a **«word»** b', 'a «word» b'],
  ['«**word**»', '«word»'],
  ['wo‸rd', '**wo‸rd**'],
  ['**wo‸rd**', 'wo‸rd'],
  ['a ‸', 'a **‸**'],
  ['a **‸**', 'a ‸'],
  ['**word‸**', '**word**‸'],
  ['**word ‸**', '**word** ‸'],
  [`«- one\n\n${MARK}\n\n# two»`, `- **«one**\n\n${MARK}\n\n# **two»**`],
  [`«a [7»${ROLL.slice(2)}`, `**«a ${ROLL}»**`],
  [`${MARK}‸`, `${MARK}‸`],
);
edits(
  'italic',
  inline.toggleItalic,
  ['**«word»**', '***«word»***'],
  ['***«word»***', '**«word»**'],
  ['_wo‸rd_', 'wo‸rd'],
  ['**‸**', '***‸***'],
  ['* a *b‸*', '* a *b*‸'],
);
edits('strike through', inline.toggleStruck, ['«a»', '~~«a»~~'], ['~~«a»~~', '«a»']);
edits('highlight', inline.toggleHighlight, ['«a»', '==«a»=='], ['==«a»==', '«a»']);
edits('code', inline.toggleCode, ['«a»', '`«a»`'], ['`«a»`', '«a»']);
edits(
  'web link',
  inline.makeWebLink,
  ['«a»', '[a](‸)'],
  ['«https://a.example»', '[‸](https://a.example)'],
  ['‸', '[‸]()'],
);
edits('typing [', inline.surround('['), ['«Mill»', '[«Mill»]'], ['a‸', null], ['«a\nb»', null]);

edits(
  'heading',
  blocks.toggleHeading(2),
  ['‸', '## ‸'],
  ['# a‸', '## a‸'],
  ['## a‸', 'a‸'],
  ['## Hook: a‸', '## Hook: a‸'],
);
edits('bullets', blocks.toggleBullets, ['«a\n\n1. b»', '- «a\n\n- b»'], ['> - a‸', '> a‸']);
edits('numbers', blocks.toggleNumbers, ['«a\n- b\n»c', '1. «a\n2. b\n»c']);
edits('quote', blocks.toggleQuote, ['«a\n\nb»', '> «a\n>\n> b»'], ['> a‸', 'a‸'], [`${MARK}‸`, `${MARK}‸`]);
edits('checkbox', blocks.toggleTask, ['a‸', '- [ ] a‸'], ['1. [ ] a‸', '1. [x] a‸'], ['- [X] a‸', '- [ ] a‸']);
edits('dividing line', blocks.insertRule, ['a‸b', 'ab\n\n---\n\n‸']);
edits('block of code', blocks.insertFence, ['a\n‸\nb', 'a\n\n```\n«code»\n```\n\nb']);

edits(
  'Enter in a list or quote',
  lists.continueList,
  ['- a‸', '- a\n- ‸'],
  ['1. a‸\n2. b', '1. a\n2. ‸\n3. b'],
  ['- [x] a‸', '- [x] a\n- [ ] ‸'],
  ['- a\n  - b\n  - ‸', '- a\n  - b\n- ‸'],
  ['- a\n- ‸', '- a\n\n‸'],
  ['> a‸', '> a\n> ‸'],
  ['> a\n> ‸', '> a\n\n‸'],
  [`${MARK}‸`, null],
  [`${MARK}\nprose‸`, null],
  ['```\n- a‸\n```', null],
);
edits('Backspace', lists.deleteListSign, ['- ‸a', '‸a'], ['- a‸', null]);
edits(
  'Tab in a list',
  lists.indentItem,
  ['- a\n- b‸\n  - c', '- a\n  - b‸\n    - c'],
  ['- a\n- ‸', '- a\n  - ‸'],
  ['1. a\n2. b‸\n3. c', '1. a\n   1. b‸\n2. c'],
  ['- a\n\t- b\n- c‸', '- a\n\t- b\n    - c‸'],
  ['> - a\n> - b‸', '> - a\n>   - b‸'],
  ['- a‸', '- a‸'],
  ['prose‸', null],
);
edits('Shift-Tab in a list', lists.outdentItem, ['1. a\n   1. b‸\n2. c', '1. a\n2. b‸\n3. c'], ['- a‸', null]);

const HEAD = '| a | b |\n| - | - |\n';
edits(
  'Tab in a table',
  tables.nextCell,
  [`${HEAD}| c‸ | d |`, `${HEAD}| c | «d» |`],
  ['| a | b‸ |\n| - | - |\n|  | d |', `${HEAD}| ‸ | d |`],
  [`${HEAD}| c | d‸ |`, `${HEAD}| c | d |\n| ‸ |  |`],
  [`${HEAD}|  | ‸ |`, `${HEAD}\n‸`],
  ['a | b‸', null],
);
edits('Shift-Tab in a table', tables.previousCell, [`${HEAD}| ‸c | d |`, '| a | «b» |\n| - | - |\n| c | d |']);
edits(
  'Enter in a table',
  tables.newRow,
  [`${HEAD}| c‸c | d |`, `${HEAD}| cc | d |\n| ‸ |  |`],
  [`${HEAD}| c‸ | d |\n|  |  |`, `${HEAD}| c | d |\n| ‸ |  |`],
  [`‸${HEAD}`, null],
);
edits('deleting a row', tables.deleteRow, [`${HEAD}| c‸ | d |`, '| a | b |\n| - | - |‸']);
edits('adding a column', tables.addColumn, [`${HEAD}| c‸ | d |`, '| a |  | b |\n| - | --- | - |\n| c | ‸ | d |']);
edits('deleting a column', tables.deleteColumn, [`${HEAD}| c\\|‸ | d |`, '| b |\n| - |\n|‸ d |']);
edits('a new table', blocks.insertTable, ['‸', '| «Heading» | Heading |\n| --- | --- |\n|  |  |']);
