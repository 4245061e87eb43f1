import { describe, expect, test } from 'vitest';
import { STYLES } from './options.ts';
import { exported } from './testing/exported.ts';

const STAMP = '<!-- 2027-01-02T20:14:05.120Z -->';
const entry = (text, options = {}) => exported({ 'journal/001 Night.md': text }, options);

describe.each([
  ['an aside that is not closed', 'Dusk. %%SECRET\n\nRain.\n\n%%SECRET%% Dawn.', 1],
  ['an aside closed with one sign', 'Dusk.\n\n%%SECRET%\n\nRain. %%SECRET%% Dawn.', 3],
  ['tildes as dividers', 'Dusk.\n\n~~~\n\nRain. %%SECRET%%\n\n~~~\n\nDawn.', 3],
  ['backticks as apostrophes', '---\ntitle: Night\n---\nDusk. Rain didn`t fall. %%SECRET%% Dawn wasn`t far.', 4],
])('with %s', (_, page, line) => {
  test('the export stops and names the line', async () => {
    await expect(entry(page, { style: 'story' })).rejects.toThrow(`journal/001 Night.md, line ${line}: `);
  });

  test('going on all the same keeps the story and the secret', async () => {
    const text = await entry(page, { style: 'story', anyway: true });
    expect(text).toMatch(/Dusk[^]*Rain[^]*Dawn/);
    expect(text).not.toContain('SECRET');
  });
});

test('marks between two dividers of tildes stop the export', async () => {
  await expect(entry(`~~~\n\n> **Fact:** Dark ${STAMP}\n\n~~~`)).rejects.toThrow('line 1: This ~~~ starts code');
});

test.each([String.raw`\%\%he is not\%\%`, String.raw`\<!-- he is not --\>`])(
  'an aside that was stored as the words of a mark stops the export: %s',
  async (aside) => {
    const mark = `> **Fact:** Pell ${aside} is loyal ${STAMP}`;
    await expect(entry(`Rain.\n\n${mark}`)).rejects.toThrow('line 3: This mark holds the words of an aside');
    expect(await entry(`Rain ${aside}.\n\n%%\n${mark}\n%%`)).toContain('Rain');
  },
);

test('a doubt stops only an export that could print its page', async () => {
  const files = { 'journal/1 A.md': '%%a', 'journal/2 B.md': 'Rain.', 'notes/N.md': '%%a' };
  const range = { first: 'journal/2 B.md' };
  expect(await exported(files, range)).toContain('Rain.');
  const withFact = { ...files, 'notes/N.md': '%%a\n\n> **Fact:** The heir' };
  await expect(exported(withFact, range)).rejects.toThrow('notes/N.md, line 1');
  expect(await exported(withFact, { ...range, appendix: false })).toContain('Rain.');
});

test.each(['\n---\nplot: SECRET\n---\n\nRain.', '---\nplot: SECRET\n\nRain.', '# A\n---\ntitle: SECRET\n---\nRain.'])(
  'the front matter of %j is not exported',
  async (page) => {
    const text = await entry(page);
    expect(text).toContain('Rain.');
    expect(text).not.toContain('SECRET');
  },
);

test.each(['md', 'html'] as const)('dialogue in square brackets is printed in %s', async (format) => {
  expect(await entry('[Marda]: Hello.\n\n[Odo]: Go.', { format })).toMatch(/\[Marda\\?\]: Hello\.[^]*\[Odo\\?\]: Go\./);
});

test.each(STYLES)('in %s, a note to self is printed only when asked for', async (style) => {
  for (const format of ['md', 'html'] as const) {
    const page = `Rain.\n\n> **Note to self:** Kill the porter ${STAMP}`;
    expect(await entry(page, { style, format })).not.toMatch(/porter|Appendix/);
    expect(await entry(page, { style, format, notesToSelf: true })).toContain('Kill the porter');
  }
});

test('someone whom only a note to self names is not yet met', async () => {
  const files = {
    'characters/Ilse.md': 'Tall.',
    'characters/Corvin.md': 'A spy.',
    'journal/1 A.md': `Ilse waits.\n\n> **Note to self:** Bring in [[Corvin]] ${STAMP}`,
    'journal/2 B.md': 'Rain.',
  };
  for (const cast of [true, false]) {
    const text = await exported(files, { last: 'journal/1 A.md', cast, appendix: true });
    expect(text).toContain('### Ilse');
    expect(text).not.toContain('Corvin');
  }
});

test.each([
  ['an aside', '%%[[Corvin]] and [[The Wyrm]] are near.%%'],
  ['an aside with no brackets', '<!-- Corvin and the Wyrm are near. -->'],
  ['a note to self', `> **Note to self:** Bring in [[Corvin]] and [[The Wyrm]] ${STAMP}`],
  ['a note to self in a list', '- > **Note to self:** Bring in [[Corvin]] and [[The Wyrm]]'],
  ['a markdown link in an aside', '%%[He](../characters/Corvin.md) and [it](<../notes/The Wyrm.md>) are near.%%'],
])('whoever only %s names is left out of the cast and the appendix of a whole book', async (_, secret) => {
  const files = (...more) => ({
    'characters/Ilse.md': 'Tall.',
    'characters/Corvin.md': 'A spy.',
    'characters/Wren.md': 'Never named.',
    'notes/The Wyrm.md': '> **Fact:** Sleeps',
    'notes/Mill.md': '> **Fact:** Burnt',
    'journal/1 A.md': `Ilse waits. %%Ilse is afraid.%%\n\n${secret}`,
    'journal/2 B.md': ['Rain.', ...more].join(' '),
  });
  for (const cast of [true, false]) {
    const text = await exported(files(), { cast, appendix: true });
    for (const name of ['Ilse', 'Wren', 'Mill']) expect(text).toContain(`### ${name}`);
    expect(text).not.toMatch(/Corvin|spy|Wyrm|Sleeps/);
    const later = await exported(files('Corvin wakes [[The Wyrm|it]].'), { cast, appendix: true });
    expect(later).toMatch(/### Corvin\n\nA spy/);
    expect(later).toContain('Sleeps');
  }
});

test('someone whom a markdown link names is met, in a book that stops early too', async () => {
  const files = {
    'characters/Ilse.md': 'Tall.',
    'characters/Corvin.md': 'A spy.',
    'journal/1 A.md': 'Ilse sees [a man](../characters/Corvin.md).',
    'journal/2 B.md': 'Rain.',
  };
  expect(await exported(files, { cast: true, last: 'journal/1 A.md' })).toContain('### Corvin');
});

describe('a note that the story knows by another name', () => {
  const FACT = `\n\n> **Fact:** [[Duke Orsino]]: Limps ${STAMP}`;
  const campaign = (...entries) => ({
    'notes/Duke Orsino.md': '---\naliases: [The Beggar]\n---\n',
    ...Object.fromEntries(entries.map((text, index) => [`journal/${index + 1} Day.md`, text])),
  });

  test.each([
    ['[[The Beggar]] waits.', 'The Beggar'],
    ['The beggar waits.', 'The Beggar'],
    ['[[Duke Orsino|a blind man]] waits. She sees [[Duke Orsino|him]].', 'A blind man'],
    ['A Beggar king waits.', 'The Beggar'],
    ['_The Beggar_ waits.', 'The Beggar'],
    ['[[The Beggar]] waits. %%He is [[Duke Orsino]].%%', 'The Beggar'],
    ['[A blind man](../notes/Duke%20Orsino.md) waits.', 'A blind man'],
    ['[A *blind* man](<../notes/Duke Orsino.md#Eyes>) waits.', 'A blind man'],
    ['[A blind man][x] waits.\n\n[x]: <../notes/Duke Orsino.md>', 'A blind man'],
    ['> **Marda:** The beggar waits.', 'The Beggar'],
    ['The beggar waits. Who comes? [[[Duke Orsino]]](#roll "People, d2: 1")', 'The Beggar'],
    ['The beggar waits.\n\n```iron-vault-mechanics\n- "[[Duke Orsino]] draws"\n```', 'The Beggar'],
    ['The beggar waits. [A debt to [[Duke Orsino]] is due](#roll "Troubles, d2: 1")', 'The Beggar'],
    ['The beggar waits.\n\n- > **Note to self:** He is [[Duke Orsino]]', 'The Beggar'],
    ['The beggar waits. `iv-oracle:Who|7|Duke Orsino`', 'The Beggar'],
  ])('in %j is %s in marks and in the appendix', async (prose, name) => {
    for (const style of STYLES) {
      const text = await exported(campaign(prose + FACT), { style, appendix: true });
      expect(text).toContain(`### ${name}\n`);
      expect(text).not.toContain('Orsino');
    }
    expect(await exported(campaign(prose + FACT), { trueNames: true })).toContain('### Duke Orsino');
  });

  test.each([
    ['The beggar waits.', ['The beggar']],
    ['A Beggar king waits. %%Duke Orsino%%', ['Beggar']],
    ['The beggar waits. He is Duke Orsino!', ['Duke Orsino']],
    ['Nobody waits. %%The Beggar%%', []],
  ])('in %j is in the cast as %j', async (prose, cast) => {
    const text = await exported(campaign(prose + FACT), { cast: true, contents: false, appendix: false });
    expect(text.match(/(?<=^- ).*/gm) ?? []).toEqual(cast);
  });

  test.each(STYLES)('is not given away by a mark that has its name in plain words, in the style %s', async (style) => {
    const marks = [
      'Foe:** Duke Orsino (from [[Duke Orsino]], Health 9 of 9)',
      'Track:** Duke Orsino’s Health (now 7 of 9) → **−2**',
      'Oracle:** Does duke orsino yield? (4d6, likely: 2 4 5 6) → **Yes**',
    ].map((mark, at) => `\n\n> **${mark} ${STAMP.replace('120', `12${at + 1}`)}`);
    for (const format of ['md', 'html']) {
      const options = { style, format, storySoFar: true, kinds: { Foe: true, Track: true, Oracle: true } };
      const text = await exported(campaign(`[[The Beggar]] draws.${marks.join('')}`), options);
      expect(text).toContain('Does The Beggar yield?');
      expect(text).not.toMatch(/orsino/i);
    }
  });

  test('is known by an alias that only a character’s page uses', async () => {
    const files = { ...campaign(`Rain.${FACT}`), 'characters/Ilse.md': 'She owes the Beggar her life.' };
    const text = await exported(files, { appendix: true });
    expect([text.includes('### The Beggar'), text.includes('Orsino')]).toEqual([true, false]);
  });

  test('is not given away by the page of a character who is left out', async () => {
    const files = {
      ...campaign(`The beggar waits. %%Corvin is near.%%${FACT}`),
      'characters/Ilse.md': 'Tall.',
      'characters/Corvin.md': 'He serves [[Duke Orsino]].',
    };
    for (const cast of [true, false]) expect(await exported(files, { cast, appendix: true })).not.toContain('Orsino');
  });

  test('is not given away by a question that has its one word in small letters', async () => {
    const asked = (question) =>
      exported({
        'notes/Ember.md': '---\naliases: [The Beggar]\n---\n',
        'journal/1 Day.md': `The beggar waits.\n\n> **Oracle:** ${question} (4d6, likely: 2 4 5 6) → **Yes** ${STAMP}`,
      });
    expect(await asked('Does ember yield?')).toContain('Does The Beggar yield?');
    expect(await asked('Is the ember alight?')).toContain('Is the ember alight?');
  });

  test('keeps the name that a table gave it in the story', async () => {
    const text = await exported(campaign('The beggar is [Duke Orsino](#roll "Names, d6: 2").'), { style: 'story' });
    expect(text).toContain('The beggar is Duke Orsino.');
  });

  test('is known by an alias that another editor has wrapped', async () => {
    const files = {
      ...campaign(`Here is Blind\nTom.${FACT}`),
      'notes/Duke Orsino.md': '---\naliases: [Blind Tom]\n---\n',
    };
    expect(await exported(files)).not.toContain('Orsino');
  });

  test.each([true, false])('keeps a link’s words from before the first entry, with appendix %s', async (appendix) => {
    const files = { ...campaign('[[Duke Orsino|A blind man]] waits.', `He limps.${FACT}`), 'notes/Duke Orsino.md': '' };
    const text = await exported(files, { first: 'journal/2 Day.md', appendix });
    expect(text).toContain('A blind man: Limps');
    expect(text).not.toContain('Orsino');
  });

  test.each([
    ['Rose', 'Rose', ''],
    ['Orsino (duke)', String.raw`Orsino \(duke\)`, ''],
    ['Orsino', 'Orsino', 'mentions: false'],
  ])('is not given away as the foe %s', async (name, written, setting) => {
    const marks = [
      `Foe:** ${written} (from [[${name}]], Health 9 of 9)`,
      `Track:** ${written}’s Health (now 7 of 9) → **−2**`,
      `Foe:** ${written} 2 (Health 9 of 9)`,
      `Foe leaves:** ${written}`,
    ].map((mark, at) => `\n\n> **${mark} ${STAMP.replace('120', `12${at + 1}`)}`);
    const files = {
      [`notes/${name}.md`]: `---\naliases: [The Beggar]\n${setting}\n---\n`,
      'journal/1 Day.md': `[[The Beggar]] draws.${marks.join('')}`,
    };
    for (const style of STYLES) {
      for (const format of ['md', 'html']) {
        const text = await exported(files, { style, format, storySoFar: true, kinds: { Foe: true, Track: true } });
        expect(text).not.toMatch(/Rose|Orsino/);
      }
    }
  });

  test('does not give its true name to a map', async () => {
    const files = { ...campaign('[[The Beggar]] waits.'), 'maps/Duke Orsino.md': '---\ngrid: square\n---\n' };
    expect(await exported(files, { maps: true })).toContain('### The Beggar\n\n![The Beggar](The%20Beggar.svg)');
  });

  test('is not given away by the table of a roll in a sentence', async () => {
    const text = await exported(campaign('[[The Beggar]] is [sly](#roll "Moods of Duke Orsino, d6: 2") today.'));
    expect([text.includes('Moods of The Beggar'), text.includes('Orsino')]).toEqual([true, false]);
  });

  test('is not given away by an everyday word that is also its name', async () => {
    const told = (prose) =>
      exported(
        {
          'notes/Will.md': '---\naliases: [The Beggar]\n---\n',
          'journal/1 Day.md': `${prose}\n\n> **Fact:** [[Will]]: Limps ${STAMP}`,
        },
        { cast: true, storySoFar: true },
      );
    expect(await told('[[The Beggar]] says that it will rain.')).not.toContain('Will');
    expect(await told('[[The Beggar]] says that he is Will.')).toContain('New Fact for Will');
  });

  test('has its true name from the entry that gives it', async () => {
    const files = campaign(`[[The Beggar]] waits.${FACT}`, 'He is Duke Orsino!', '[[The Beggar]] smiles.');
    expect(await exported(files, { last: 'journal/1 Day.md' })).not.toContain('Orsino');
    expect(await exported(files, { first: 'journal/3 Day.md' })).toContain('### Duke Orsino');
  });
});

test('a note to self that another editor has wrapped is left out whole, and the next quotation is not', async () => {
  const page = 'Dusk.\n\n> **Note to self:** Bring in\n> the SECRET twin\n> **Marda:** Hello.\n\n> Dawn.';
  expect(await entry(page)).not.toContain('SECRET');
  expect(await entry(page)).toMatch(/Dusk[^]*Hello[^]*Dawn/);
  expect(await entry(page, { notesToSelf: true })).toContain('SECRET');
});

test('in a block of code, a note to self is only text', async () => {
  expect(await entry('```\n> **Note to self:** An example\n```')).toContain('An example');
});

test('a narrator whom only an aside on their own page names is still in the cast', async () => {
  const files = { 'characters/Ilse.md': 'Tall. %%Ilse lies.%%', 'characters/Wren.md': '', 'journal/1 A.md': 'I wait.' };
  expect(await exported(files, { cast: true })).toContain('### Ilse');
});

test.each([
  '**Note  to self:**',
  '** note to\u00a0self :**',
  '__Note to self__:',
  `${' '.repeat(30)}**NOTE TO SELF** :`,
])('a note to self that is labelled %j keeps its secret', async (label) => {
  const files = { 'characters/Ilse.md': '', 'characters/Corvin.md': '' };
  const page = `Ilse waits.\n\n> ${label} Bring in [[Corvin]]\n> as her twin`;
  const book = await exported({ ...files, 'journal/1 A.md': page }, { cast: true });
  expect(book).toContain('### Ilse');
  expect(book).not.toMatch(/Corvin|twin/);
});

test.each(['\u2028', '\u2029'])('a note to self goes on past a pasted line separator', async (separator) => {
  const book = await entry(`> **Note to self:** Ask Pell${separator}SECRET\n> and then${separator}SECRET\n\nRain.`);
  expect(book).toContain('Rain.');
  expect(book).not.toContain('SECRET');
});

test.each(['    > ', '- > ', '> > '])(
  'a note to self that is out of place after %j is still left out',
  async (lead) => {
    const page = `- Dusk.\n${lead}**Note to self:** SECRET\n\nDawn.`;
    expect(await entry(page)).toMatch(/Dusk\.\s+Dawn\./);
    expect(await entry(page, { notesToSelf: true })).toContain('SECRET');
  },
);
