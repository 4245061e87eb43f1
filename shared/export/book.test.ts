import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { KINDS } from '../game/systems.ts';
import { Directory } from '../pages/directory.ts';
import { STYLES, type ExportOptions } from './options.ts';
import { numberedRange } from './outline.ts';
import { exported } from './testing/exported.ts';
import { SALT_ROAD } from './testing/salt-road.ts';

/** What one entry's text becomes. */
async function entry(text: string, options: Partial<ExportOptions> = {}) {
  const book = await exported({ 'journal/001 Night.md': text }, { appendix: false, ...options });
  return book.replace(/^[^]*?(## Night\n|Night<\/h2><\/header>)/, '').trim();
}

const SCENE = `## Hook (action): The bell <!-- 2027-01-02T20:14:04.120Z -->

She counts [7](#roll "2d6: 4 3") coins.
> **Oracle:** Is [[the gate]] guarded? (4d6, likely: 2 3 5 6) → **Yes** <!-- 2027-01-02T20:14:05.120Z -->
> **Check:** [[Synthia]]: Lockpicking (Journeyman 2d8, smoke +2, needs 12: 5 6 = 11) → **Near miss**
> **Track:** [[Synthia]]: Coin (now 5) → **−2**
It turns.`;

describe('the styles', () => {
  test('full keeps every mark as it is written, each in a block of its own', async () => {
    expect((await entry(SCENE)).split('\n\n')).toEqual([
      '### Hook (action): The bell',
      'She counts 7 (2d6: 4 3) coins.',
      '> **Oracle:** Is the gate guarded? (4d6, likely: 2 3 5 6) → **Yes**',
      '> **Check:** Synthia: Lockpicking (Journeyman 2d8, smoke +2, needs 12: 5 6 = 11) → **Near miss**',
      '> **Track:** Synthia: Coin (now 5) → **−2**',
      'It turns.',
    ]);
  });

  test('answers keeps questions and results, with no dice or bookkeeping', async () => {
    expect((await entry(SCENE, { style: 'answers' })).split('\n\n')).toEqual([
      '### The bell',
      'She counts 7 coins.',
      '> **Oracle:** Is the gate guarded? → **Yes**',
      '> **Check:** Synthia, Lockpicking → **Near miss**',
      'It turns.',
    ]);
  });

  test('story keeps the prose alone', async () => {
    expect(await entry(SCENE, { style: 'story' })).toBe('### The bell\n\nShe counts 7 coins.\n\nIt turns.');
  });

  test('Lonelog puts neighbouring marks in one fence, in its own signs', async () => {
    const lines = (await entry(`${SCENE}\n\n> **Table:** Names (d100: 42) → **Marda**`, { style: 'lonelog' })).split(
      /\n+/,
    );
    expect(lines).toEqual([
      '### S1 *The bell*',
      'She counts 7 coins.',
      '```',
      'd: 2d6=4,3 -> 7',
      '? Is the gate guarded?',
      'd: 4d6=2,3,5,6 [Likely] -> Yes',
      '@(Synthia) Lockpicking',
      'd: 2d8=5,6 [Journeyman, smoke +2, needs 12] -> Near miss',
      '=> Track: Synthia, Coin [now 5] -> −2',
      '```',
      'It turns.',
      '```',
      'tbl: Names d100=42 -> Marda',
      '```',
    ]);
  });

  test.each(STYLES)('in %s, nothing private and nothing of Sortes’ own is left, whatever the mark', async (style) => {
    const examples = KINDS.map(({ example }) => example).join('\n\n');
    for (const format of ['md', 'html'] as const) {
      const text = await exported({ ...SALT_ROAD, 'journal/009 All.md': examples }, { style, format, appendix: true });
      expect(text).not.toMatch(/SECRET|%%|<!--|2027-|\[\[|#roll|undefined|\[object|sortes:/);
      expect(text).toMatch(/listens for Mara ("|&quot;)Ash/);
    }
  });

  test.each(STYLES)('in %s, a mark that cannot be read stays as text', async (style) => {
    const line = '> **Check:** she tries [[the lock]]';
    expect(await entry(`${line} <!-- 2027-01-02T20:14:05.120Z -->`, { style })).toBe('> **Check:** she tries the lock');
  });

  test('Iron Vault’s rolls are lines to read, and follow the style', async () => {
    const page =
      'She jumps. `iv-meter:Health|5|4`\n\n```iron-vault-mechanics\nmove "Leap" { roll "Edge" 4 2 0 3 9; }\n```';
    expect(await entry(page)).toBe(
      'She jumps. *Health → 5 to 4*\n\n> **Move:** Leap (Edge, 4 + 2 = 6 vs 3 and 9) → **Weak hit**',
    );
    expect(await entry(page, { style: 'story' })).toBe('She jumps.');
  });

  test('Iron Vault’s empty display blocks are left out', async () => {
    const blocks = ['track\n', 'character-stats', 'truth\nIron\ninserted', 'asset\nStarship'];
    const page = blocks.map((block) => `\`\`\`iron-vault-${block}\n\`\`\``).join('\n\n');
    expect(await entry(`Before.\n\n${page}`)).toBe('Before.\n\n```iron-vault-asset\nStarship\n```');
    const callout = '> [!assets]- Assets\n> ```iron-vault-character-assets\n> ```';
    expect(await entry(`${callout}\n\n> **Fact:** Wet`)).toBe('> **Fact:** Wet');
    expect(await entry(`${callout}\n> A knife.`)).toMatch(/Assets[^]*A knife/);
    expect(await entry('> Gear\n> ```iron-vault-character-assets\n> ```')).not.toContain('iron-vault');
  });
});

describe('the markdown', () => {
  test.each([
    [
      'headings step down from the title, which is not said twice',
      '# Night\n# A\n#### B\nC\n--',
      '### A\n\n#### B\n\n#### C',
    ],
    [
      'blocks get the blank lines that pandoc needs',
      'Bring:\n- rope\n\nHe said\n> no',
      'Bring:\n\n- rope\n\nHe said\n\n> no',
    ],
    ['a rule cannot pass for metadata', 'A\n\n---\nb: c\n\n---', 'A\n\n* * *\n\nb: c\n\n* * *'],
    ['the player’s line breaks stay', '“Who?”\n“Me.”', '“Who?”  \n“Me.”'],
    ['wrapped lines stay one paragraph', `${'long '.repeat(15)}and\non`, `${'long '.repeat(15)}and\non`],
    ['an unclosed fence swallows nothing', '```\nA', '\\`\\`\\`  \nA'],
    ['code is left as it is', '`[[a]]`\n\n```\n# [[b]] <i>\n```', '`[[a]]`\n\n```\n# [[b]] <i>\n```'],
    [
      'a reference becomes a whole link',
      '[A][x] [b] ^1f2e3d\n\n[x]: https://example.com',
      '[A](https://example.com) [b]',
    ],
    ['an embed becomes an image', '![[map.png|300]] ![[Old Mill]]', '![](images/1.png) Old Mill'],
    ['a sign that only Sortes escapes loses its backslash', '> **Fact:** A \\→ B \\(2\\)', '> **Fact:** A → B \\(2\\)'],
  ])('%s', async (_, page, expected) => {
    expect(await entry(page)).toBe(expected);
  });

  test('no text becomes script, in our HTML or in a reader that trusts markdown', async () => {
    const trusting = new MarkdownIt({ html: true });
    trusting.validateLink = () => true;
    const pieces = [
      '<script>',
      '<',
      'script>',
      '<img src=x onerror=a>',
      '<u onclick=a>',
      '[',
      ']',
      '[a]',
      '(javascript:a)',
      '(x)',
    ];
    const piece = fc.constantFrom(
      ...pieces,
      ': javascript:a',
      '<javascript:a>',
      '`',
      '``',
      '\\',
      '!',
      '==',
      '[[b]]',
      '\n',
      '\n\n',
      '> **Fact:** ',
      '\uFDD1',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 12, size: 'max' }), async (parts) => {
        for (const html of [
          trusting.render(await entry(parts.join(''))),
          await entry(parts.join(''), { format: 'html' }),
        ]) {
          expect(html).not.toMatch(/<script|<[^<>]*\son\w+=[^"]*>|(href|src)="javascript/);
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe('the book', () => {
  test('has contents with chapters, and ends with each character’s sheet and progression', async () => {
    const text = await exported(SALT_ROAD);
    expect(text).toContain('- [The coast](#chapter-2)\n  - [A debt in Harrow](#entry-2)');
    expect(text).toContain('<a id="entry-2"></a>\n\n### A debt in Harrow');
    expect(text.slice(text.indexOf('## Appendix'))).toMatch(
      /### The world[^]*- The river is cursed[^]*### Synthia\n\nA locksmith with debts[^]*3,018 XP[^]*\*\*Progression\*\*/,
    );
  });

  test('names a chapter with the punctuation that its folder lacks', async () => {
    const front = "---\nsortes: 1\nchapters: {Part 1 Why: 'Part 1: Why?'}\n---\n";
    const text = await exported({ 'campaign.md': front, 'journal/Part 1 Why/001 Dawn.md': 'Rain.' });
    expect(text).toContain('## Part 1: Why?');
  });

  test('a range’s appendix knows what came before it and nothing after', async () => {
    const range = numberedRange(new Directory(Object.keys(SALT_ROAD)), 2, 2);
    const text = await exported(SALT_ROAD, { ...range, world: false });
    expect(text).toContain('3,018 XP');
    expect(text).not.toMatch(/The bell at night|ferryman|Salt is money/);
  });

  test('a pasted recap is printed again and counted once', async () => {
    const award = /> \*\*XP.*/.exec(SALT_ROAD['journal/The coast/002 A debt in Harrow.md'])![0];
    const text = await exported({ ...SALT_ROAD, 'journal/004 Recap.md': award });
    expect(text.match(/\*\*\+18\*\*/g)).toHaveLength(2);
    expect(text).toContain('3,018 XP');
  });

  test.each(['md', 'html'] as const)('in %s, the world’s page prints no Fact that only repeats it', async (format) => {
    const facts = ['The stars went out', 'War never ends. All lose.', 'Iron binds (2)', 'The gates'];
    const prose = ['The stars went out.', 'War never ends. All lose.', 'Iron binds.', 'The gates are shut.'];
    const world = [...prose, ...facts.map((fact) => `> **Fact:** ${fact}`)].join('\n\n');
    const text = await exported({ 'campaign.md': world, 'journal/A.md': 'Rain.' }, { format });
    const [opening = '', rest] = text.split('Rain.');
    expect(opening.match(/stars went|War never|Iron binds|The gates/g)).toEqual([
      'stars went',
      'War never',
      'Iron binds',
      'The gates',
      'Iron binds',
      'The gates',
    ]);
    expect(rest).toContain('The stars went out');
  });

  test('plain prose gets no empty contents, world or appendix', async () => {
    expect(await exported({ 'campaign.md': '---\nsortes: 1\n---\n', 'journal/A.md': 'Rain.' })).toBe(
      '# Book\n\n## A\n\nRain.\n',
    );
  });

  test('entries without a number count on from the last, and an empty range says why', () => {
    const directory = new Directory(['journal/2 A.md', 'journal/10 B.md', 'journal/C.md']);
    expect(numberedRange(directory, 3)).toEqual({ first: 'journal/10 B.md', last: 'journal/C.md' });
    expect(() => numberedRange(directory, 12)).toThrow('the last is number 11');
    expect(() => numberedRange(directory, 5, 2)).toThrow('Entry 5 comes after entry 2');
  });
});

test('an exclamation mark before a roll is printed', async () => {
  const page = { 'journal/A.md': 'Ambush![4](#roll "d6: 4") men. Run\\![2](#roll "d6: 2") fall.' };
  expect(await exported(page, { format: 'html', style: 'story' })).toContain('Ambush!4 men. Run!2 fall.');
});
