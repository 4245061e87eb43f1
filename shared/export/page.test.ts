import { describe, expect, test } from 'vitest';
import { scanPage } from '../game/marks.ts';
import { Directory } from '../pages/directory.ts';
import { kindsAmong } from './mark-kinds.ts';
import { usualOptions, type ExportOptions } from './options.ts';
import { printPage } from './page.ts';
import { StoryNames } from './story-names.ts';
import { exported } from './testing/exported.ts';

/** What one entry's text becomes. */
async function entry(text: string, options: Partial<ExportOptions> = {}) {
  const book = await exported({ 'journal/001 Night.md': text }, { appendix: false, ...options });
  return book.replace(/^[^]*?(## Night\n|Night<\/h2><\/header>)/, '').trim();
}

const NAME = '[Kione](#roll "Name, d2: 1; River Names: Table A, d100: 6, 2027-01-02T20:14:05.120Z")';
const DICE = '<small>Kione (Name, d2: 1; River Names: Table A, d100: 6)</small>';

describe('a roll in a sentence, in the full style', () => {
  test('prints a name as the name, and its dice under the paragraph', async () => {
    expect(await entry(`It is ${NAME}’s boat.\nShe nods.\n\nDawn.`)).toBe(
      `It is Kione’s boat.  \nShe nods.\n\n${DICE}\n\nDawn.`,
    );
  });

  test('keeps plain dice beside their number, unless the word goes on', async () => {
    expect(await entry('[7](#roll "2d6: 4 3") coins for a [3](#roll "d6: 3")-day trip.')).toBe(
      '7 (2d6: 4 3) coins for a 3-day trip.\n\n<small>3 (d6: 3)</small>',
    );
  });

  test.each([
    [`- ${NAME}\n\n- Pike\n\n  rows\n\nDawn.`, `- Kione\n\n- Pike\n\n  rows\n\n${DICE}\n\nDawn.`],
    [`# ${NAME}\nDawn.`, `### Kione\n\n${DICE}\n\nDawn.`],
    [`| A |\n|-|\n| ${NAME} |\n| B |`, `| A |\n|-|\n| Kione |\n| B |\n\n${DICE}`],
  ])('does not break up %j', async (page, expected) => {
    expect(await entry(page)).toBe(expected);
  });

  test('tells no time of a reroll', async () => {
    const page = '[5](#roll "d6: 5; formula x=1 p=0; rerolled 2027-01-02T20:15:05.120Z")';
    expect(await entry(page)).toBe('5\n\n<small>5 (d6: 5; formula x=1 p=0)</small>');
  });
});

test.each([
  ['The ferryman rang it (question answered, 24 min)', '*The ferryman rang it*'],
  ['No, it was the wind', '*Did she ring it? No, it was the wind*'],
  ['(question answered)', ''],
])('the story tells the answer “%s”', async (answer, expected) => {
  const page = `> **Scene:** Did she ring it?\n\n> **Scene ends:** ${answer}`;
  expect(await entry(page, { style: 'story' })).toBe(expected);
});

test.each([
  ['Clock:** The watch (now 2 of 6) → **+1**', '[Clock:The watch 2/6]'],
  ['Clock:** The watch (4 segments)', '[Clock:The watch 0/4]'],
  ['Clock:** The watch → **+1**', '[Clock:The watch +1]'],
  ['Clock ends:** The watch', '[Clock:The watch|Ended]'],
  ['Thread:** Find the ledger', '[Thread:Find the ledger|Open]'],
  ['Thread:** Find \\[it\\] \\| him → **Resolved**', '[Thread:Find (it) / him|Closed]'],
  ['Thread:** Find the ledger → **Dropped**', '[Thread:Find the ledger|Abandoned]'],
  ['Progress:** Find it (now 2½ of 10) → **+2 ticks** <!-- 2027-01-02T20:14:05.120Z -->', '[Track:Find it 2½/10]'],
  [
    'Progress:** Quests legacy (now 11 of 10) → **+4 ticks** <!-- 2027-01-02T20:14:05.120Z -->',
    '[Track:Quests legacy 11]',
  ],
  ['Note to self:** Ask the ferryman', '(note: Ask the ferryman)'],
])('Lonelog spells %s as %s', async (mark, line) => {
  expect(await entry(`> **${mark}`, { style: 'lonelog', notesToSelf: true })).toBe(`\`\`\`\n${line}\n\`\`\``);
});

test.each([
  ['~two~ or ~3 miles', '\\~two\\~ or \\~3 miles'],
  ['~~gone~~ `~code~`', '~~gone~~ `~code~`'],
  ['> **Fact:** ~two~', '> **Fact:** \\~two\\~'],
  ['https://example.com/~a/~b [c](https://example.com/~c)', 'https://example.com/~a/~b [c](https://example.com/~c)'],
  ['$5, or 6$ each', '\\$5, or 6$ each'],
  ['^up^ 2^8', '\\^up^ 2^8'],
])('what is plain in the editor is plain on GitHub and in pandoc: %s', async (page, expected) => {
  expect(await entry(page)).toBe(expected);
});

describe('the kinds of mark that the player chooses', () => {
  const page = `It is ${NAME}, with [7](#roll "2d6: 4 3") men.

> **Oracle:** Guarded? (4d6, likely: 2 3 5 6) → **Yes**

> **Fact ends:** Wet

> **Track:** Coin (now 5) → **−2**`;

  test('are left out of a style, and a table’s words stay in their sentence', async () => {
    expect(await entry(page, { kinds: { Table: false, Fact: false, Oracle: false } })).toBe(
      'It is Kione, with 7 (2d6: 4 3) men.\n\n> **Track:** Coin (now 5) → **−2**',
    );
    expect(await entry(page, { style: 'lonelog', kinds: { Table: false, Oracle: false } })).not.toMatch(/tbl|Guarded/);
  });

  test('are added to a style, with no dice', async () => {
    expect(await entry(page, { style: 'story', kinds: { Oracle: true, Track: true } })).toBe(
      'It is Kione, with 7 men.\n\n> **Oracle:** Guarded? → **Yes**\n\n> **Track:** Coin (now 5) → **−2**',
    );
  });

  test('are offered only where the campaign has them', () => {
    const { marks } = scanPage(`## Hook: A\n\n${page}\n\n> **Theme:** Salt\n\n> **Note to self:** Ask`);
    const names = kindsAmong(marks.map(({ mark }) => mark)).map(({ name }) => name);
    expect(names.sort()).toEqual(['Fact', 'Oracle', 'Roll', 'Table', 'Theme', 'Track']);
  });
});

const STAMP = '<!-- 2027-01-02T20:14:05.120Z -->';
const inWords = (html: string) => html.replace(/<[^>]*>/g, '').replace(/\s+/g, ' ');

test.each([
  ['> **Check:** Locks (second go, attempt: 2, smoke +1) → **Success**', '> **Check:** Locks → **Success**'],
  ['> **Table:** Weather (table: Winter) → **Snow**', '> **Table:** Weather (table: Winter) → **Snow**'],
  ['> **Table:** Weather (table: Winter, d6: 2) → **Snow**', '> **Table:** Weather → **Snow**'],
  [`> **Check:** Locks (attempt: She tries) → **Success** ${STAMP}`, '> **Check:** She tries (Locks) → **Success**'],
  [`> **Table:** Why? (table: Wants, d6: 2) → **Love** ${STAMP}`, '> **Table:** Why? (Wants) → **Love**'],
])('only a stamped mark has an attempt or a question in its brackets: %s', async (line, answer) => {
  expect(await entry(line, { style: 'answers' })).toBe(answer);
});

test('a roll does not say again the whole sentence above it', async () => {
  const sentence = 'She kneels at the lock while Pike holds the torch too close';
  const check = `> **Check:** Locks (attempt: ${sentence}) → **Success** ${STAMP}`;
  const book = async (text: string) => inWords(await entry(text, { format: 'html' }));
  expect(await book(`${sentence}.\n\n${check}`)).toContain('too close. She kneels at the lock… Locks');
  expect(await book(`${sentence}.\n\nDark.\n\n${check}`)).toContain(`Dark. ${sentence} Locks`);
});

test('only the full style keeps the die of an award', async () => {
  const award = '> **XP:** Locks (challenge 6 × d4: 3) → **+18**';
  expect(inWords(await entry(award, { format: 'html' }))).toContain('Locks +18 XP (d4=3)');
  expect(await entry(award, { format: 'html', style: 'answers', kinds: { XP: true } })).not.toContain('d4');
});

test('the cast of some entries has only those whom they name', async () => {
  const files = {
    'characters/Ilse.md': '',
    'characters/Odo.md': '---\naliases: [the monk]\n---\n',
    'characters/Pike.md': 'He serves [[The wight]].',
    'notes/The wight.md': '',
    'journal/001 Night.md': 'The monk waits by the turnpike. %%So does Pike.%%\n\n> **Fact:** [[Ilse]]: Wet',
    'journal/002 Dawn.md': 'Pike comes.',
  };
  const cast = async (last?: string) =>
    (await exported(files, { cast: true, appendix: false, last })).match(/^### .*/gm);
  expect(await cast('journal/001 Night.md')).toEqual(['### Ilse', '### Odo']);
  expect(await cast()).toEqual(['### Ilse', '### Odo', '### Pike', '### People and places']);
});

test('a move prints its outcome’s words in the full style alone', async () => {
  const move = '> **Move:** Heal (d6: 4; “It helps.”) → **Weak hit** <!-- 2027-01-02T20:14:05.120Z -->';
  expect(await entry(move)).toBe('> **Move:** Heal (d6: 4; “It helps.”) → **Weak hit**');
  expect(await entry(move, { style: 'lonelog' })).toContain('-> Weak hit\n=> It helps.');
  expect(await entry(move, { style: 'answers' })).not.toContain('helps');
});

test('the appendix of the first entries has nobody who comes later, and no heading over nothing', async () => {
  const files = {
    'characters/Ilse.md': 'A thief.',
    'characters/Odo.md': '',
    'characters/Pike.md': 'The traitor.',
    'notes/The wight.md': '> **Fact:** Sleeps under the mill',
    'journal/001 Night.md': 'Ilse and Odo wait. %%So does Pike.%%',
    'journal/002 Noon.md': 'Rain.',
    'journal/003 Dawn.md': 'Pike wakes the wight.',
  };
  const headings = async (first?: string, last?: string) => (await exported(files, { first, last })).match(/^### .*/gm);
  expect(await headings('journal/002 Noon.md', 'journal/002 Noon.md')).toEqual(['### Ilse']);
  expect(await headings('journal/002 Noon.md')).toEqual(['### The wight', '### Ilse', '### Pike']);
});

describe('what follows is printed whole', () => {
  const AFTER = '\n\n> **Oracle:** Is it shut? (4d6, likely: 2 3 5 6) → **Yes**\n\nDawn.';

  test.each(['  ```\ncode\n  ```', '  ~~~\n  code\n~~~'])('after the ragged fence %j under a list', async (fence) => {
    const html = await entry(`- A rope\n${fence}${AFTER}`, { format: 'html' });
    expect(html).toMatch(/<code> *code\n<\/code>[^]*Is it shut\?[^]*<p>Dawn\.<\/p>/);
  });

  test.each(['- ', '> ', '1. > '])('after a line that opens %j hundreds of times', async (piece) => {
    const html = await entry(`${piece.repeat(300)}Deep.${AFTER}`, { format: 'html' });
    expect(html).toMatch(/Deep\.[^]*Is it shut\?[^]*<p>Dawn\.<\/p>/);
  });
});

test('a card whose image cannot be had leaves no comma behind', async () => {
  const page = '> **Draw:** Omens (2 left, ![[images/owl.png]]) → **Owl**';
  const print = (href: string | null): string =>
    printPage(page, scanPage(page).marks, {
      ...usualOptions('full'),
      id: 'entry-1',
      title: 'Night',
      level: 2,
      names: new StoryNames(new Directory([])),
      image: () => href,
    });
  expect([print(null), print('owl.png')]).toEqual([
    '> **Draw:** Omens (2 left) → **Owl**',
    '> **Draw:** Omens (2 left, ![](owl.png)) → **Owl**',
  ]);
});

test('a card that is drawn in a sentence is not named again with its deck', async () => {
  const page = 'She turns up [7 of Hearts](#roll "drew 7 of Hearts, from Playing cards, 51 left").';
  expect(await entry(page, { style: 'full' })).toContain('7 of Hearts (from Playing cards, 51 left)');
});
