import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { STYLES } from '#shared/export/options.ts';
import { exported } from '#shared/export/testing/exported.ts';
import { drawRanges } from '../writing/markdown/drawing.ts';
import { openRig, type Rig } from './testing/rig.ts';

const NIGHT = 'journal/001 Night.md';
const ANSWER = '> **Oracle:** Does he answer? (4d6, likely: 2 3 5 6) → **Yes**';
const standing = (rig: Rig) => [...rig.core.ledger.latest().facts.values()].map(({ name }) => name);

function addFact(rig: Rig, words: string) {
  rig.press('Mod-Shift-a');
  rig.fill('Fact', words);
  rig.press('Enter');
}

test.each([
  [
    'She knocks. %%The porter did it. Tell no one.%% Does he answer?',
    `She knocks. %%The porter did it. Tell no one.%%\n\n${ANSWER}`,
  ],
  [
    'She knocks. Does he %%the porter%% answer <!--he lies-->?',
    `She knocks. %%the porter%% <!--he lies-->\n\n${ANSWER}`,
  ],
  ['Does he answer? %%I hope not%%', `%%I hope not%%\n\n${ANSWER}`],
  ['%%Long.\n\nLonger.%% Does he answer?', `%%Long.\n\nLonger.%%\n\n${ANSWER}`],
])('asking %j leaves its asides in the prose', async (typed, written) => {
  const rig = await openRig({ [NIGHT]: typed });
  rig.dice(2, 3, 5, 6);
  rig.press('Mod-2');
  expect(rig.text).toBe(`${written}\n\n‸`);
});

test('a question deep in an aside is answered there, and any other mark goes below the aside', async () => {
  const rig = await openRig({ [NIGHT]: 'She waits. %%Plans.\n\nDoes he answer?\n\nMore.%%' });
  rig.moveTo('answer?');
  rig.dice(2, 3, 5, 6);
  rig.press('Mod-2');
  rig.moveTo('She waits.');
  addFact(rig, 'Dark');
  expect(rig.text.replace('‸', '').split(/\n+/).filter(Boolean)).toEqual([
    'She waits. %%Plans.',
    ANSWER,
    'More.%%',
    '> **Fact:** Dark',
  ]);
});

test('an aside typed in a form is written under its mark, and cannot be all of it', async () => {
  const rig = await openRig({ [NIGHT]: 'Dusk.' });
  addFact(rig, 'Pell %%he is not%% is loyal');
  expect(rig.text).toBe('Dusk.\n\n> **Fact:** Pell is loyal\n\n%%he is not%%\n\n‸');
  addFact(rig, '%%Pell lies%%');
  expect(document.querySelector('[data-form] [role=alert]')?.textContent).toContain('outside the aside');
  expect(standing(rig)).toEqual(['Pell is loyal']);
});

test('an aside typed in a form in mid-sentence stays under its mark as the player writes on', async () => {
  const rig = await openRig({ [NIGHT]: 'The lamp' });
  addFact(rig, 'Lit %%not for long%%');
  addFact(rig, 'Dark %%but for the moon%%');
  rig.type(' gutters.\nThe door');
  addFact(rig, 'Barred %%from within%%');
  rig.type(' shakes. Does he answer?');
  rig.dice(2, 3, 5, 6);
  rig.press('Mod-2');
  expect(rig.text.split(/\n+/)).toEqual([
    ...['The lamp gutters.', '> **Fact:** Lit', '%%not for long%%', '> **Fact:** Dark', '%%but for the moon%%'],
    ...['The door shakes.', '> **Fact:** Barred', '%%from within%%', ANSWER, '‸'],
  ]);
});

test.each([
  ['%%\nPlans.\n\nMore.\n%%', ' He lies.', '%%\nPlans. He lies.‸\n\nMore.\n%%'],
  ['She goes. %%Plans.', ' He lies.%%', 'She goes. %%Plans. He lies.%%‸'],
])(
  'a change made by a key while writing in %j is private, and leaves the cursor in the aside',
  async (page, more, written) => {
    const rig = await openRig({ [NIGHT]: page });
    rig.moveTo('Plans.');
    addFact(rig, 'Dark');
    rig.type(more);
    expect(rig.text).toBe(`${written}\n\n%%\n> **Fact:** Dark\n%%\n`);
  },
);

test('so are clicks in the panel, which still come to one mark', async () => {
  const rig = await openRig({ [NIGHT]: '> **Clock:** Tide (6 segments)\n\nRain. %%Plans.%% Dawn.' });
  rig.moveTo('Plans.');
  rig.click('Tick Tide');
  rig.click('Tick Tide');
  expect(rig.text).toMatch(/%%Plans\.‸%% Dawn\.\n\n%%\n> \*\*Clock:\*\* Tide \(now 2 of 6\).*\n%%\n$/);
  rig.moveTo('Dawn.');
  rig.click('Tick Tide');
  expect(rig.text).toMatch(/now 2 of 6.*\n%%\n\n> \*\*Clock:\*\* Tide \(now 3 of 6\) → \*\*\+1/);
});

test('a Fact that was stored with an aside in its name can still be ended', async () => {
  const rig = await openRig({ [NIGHT]: '> **Fact:** Loyal \\%\\%not\\%\\%\n\nDusk.' });
  rig.click(/^Menu of Loyal/);
  await rig.choose('End');
  expect([standing(rig), rig.core.ledger.problems()]).toEqual([[], []]);
});

test.each(['Is it?+silver', 'Is it? + silver', 'Is it? %%hm%% +silver'])(
  '%j asks, and weighs the Fact',
  async (typed) => {
    const rig = await openRig({ [NIGHT]: `> **Fact:** Silver tongue\n\n${typed}` });
    rig.dice(50);
    rig.press('Mod-3');
    expect(rig.text).toMatch(/\*\*Oracle:\*\* Is it\? \(d100.*Silver tongue.*= 40\)/);
  },
);

test('marks between two lines of tildes are a problem, and count again at one click', async () => {
  const rig = await openRig({ [NIGHT]: '~~~\n\n> **Fact:** Dark <!-- 2027-01-02T20:14:05.120Z -->\n\n~~~\n\nDawn.' });
  expect(standing(rig)).toEqual([]);
  rig.click('Mend…');
  await rig.choose('Make those two lines dividers');
  await vi.waitFor(() => expect(standing(rig)).toEqual(['Dark']));
});

test('formatting that would unwrap an aside is refused', async () => {
  const rig = await openRig({ [NIGHT]: 'She knocks %%the porter%% twice.' });
  rig.press('Mod-a');
  rig.press('Mod-e');
  expect(rig.text).toBe('She knocks %%the porter%% twice.‸');
  expect(rig.notices).toEqual([expect.stringContaining('private')]);
});

test('whatever Sortes writes in a page, what is drawn as private reaches no export and all else reaches them', async () => {
  const rig = await openRig({ [NIGHT]: '' });
  const { commands, journal, stage } = rig.core;
  let count = 0;
  const numbered = (text: string) => text.replace(/[WS]/g, (kind) => `${kind}${++count}x`);
  const wordsIn = (text: string) => [...new Set(text.match(/[WS]\d+x/g))].sort();

  const asides = [
    ' %%S. S?%%',
    ' %% S %%',
    ' <!-- S -->',
    ' %%S\n\nS?\n\nS%%',
    '\n\n%%\nS?\n%%\n\nW',
    '\n<!--\nS\n-->\nW',
  ];
  const piece = fc.constantFrom(
    ...asides,
    ' %%S\n\nW',
    ' W',
    ' W.',
    ' W?',
    ' `W`',
    '\nW',
    '\n\nW',
    '\n- W',
    '\n\n```\nW\n```\nW',
  );
  const formats = ['bold', 'code', 'link', 'heading2', 'bullets', 'quote', 'rule', 'fence', 'table'];
  const acts = [
    ...formats.map((name) => () => commands.run(`format.${name}`)),
    ...[1, 2, 3].map((step) => () => rig.press(`Mod-${step}`)),
    ...['W', 'W %%S%%', 'W <!-- S'].map((words) => () => addFact(rig, numbered(words))),
    () => (commands.run('dice.roll'), rig.type('d6\n')),
  ];
  const step = fc.tuple(
    fc.nat(),
    fc.constantFrom('line end', 'line end', 'cursor', 'selection'),
    fc.nat(acts.length - 1),
  );

  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 8, size: 'max' }),
      fc.array(step, { maxLength: 5 }),
      async (pieces, steps) => {
        const page = numbered(`W${pieces.join('')}`);
        journal.view.dispatch({ changes: { from: 0, to: journal.view.state.doc.length, insert: page }, filter: false });
        const hiddenAtFirst = wordsIn(drawnPrivate(rig));
        for (const [at, how, act] of steps) {
          const { doc } = journal.view.state;
          // The cursor stays out of the numbered words, so that each can be found again.
          const gaps = [...doc.toString().matchAll(/(?<![\w])|(?!\w)/g)].map(({ index }) => index);
          const place = gaps[at % gaps.length];
          rig.moveTo(how === 'line end' ? doc.lineAt(place).to : place);
          if (how === 'selection') journal.view.dispatch({ selection: { anchor: place, head: doc.lineAt(place).to } });
          if (how !== 'selection' || act < formats.length) acts[act]();
          stage.closeForm();
        }

        const text = journal.view.state.doc.toString();
        const hidden = wordsIn(drawnPrivate(rig));
        const typed = wordsIn(text).filter((word) => !page.includes(word));
        expect(wordsIn(text)).toEqual(expect.arrayContaining(wordsIn(page)));
        expect(hidden.filter((word) => page.includes(word))).toEqual(hiddenAtFirst);
        expect(hidden).toEqual(expect.arrayContaining(typed.filter((word) => word.startsWith('S'))));
        const prose = wordsIn(text.replace(/^> \*\*.*/gm, '')).filter((word) => !hidden.includes(word));
        for (const style of STYLES) {
          const printed = wordsIn(
            await exported({ [NIGHT]: text }, { style, anyway: true, format: style === 'full' ? 'html' : 'md' }),
          );
          expect(printed.filter((word) => hidden.includes(word))).toEqual([]);
          expect(printed).toEqual(expect.arrayContaining(prose));
        }
      },
    ),
    { numRuns: 100 },
  );
});

function drawnPrivate({ core }: Rig) {
  const { state } = core.journal.view;
  const pieces = [];
  drawRanges(state, [{ from: 0, to: state.doc.length }]).decorations.between(
    0,
    state.doc.length,
    (from, to, { spec }) => {
      if (spec.class === 'md-aside') pieces.push(state.sliceDoc(from, to));
    },
  );
  return pieces.join(' ');
}
