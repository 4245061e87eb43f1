import { describe, expect, test } from 'vitest';
import { inherited } from '../../game/inherit.ts';
import { printMark } from '../../game/marks.ts';
import { report, reportInWords } from '../../game/report.ts';
import { readFrontMatter } from '../../pages/front-matter.ts';
import { readSettings } from '../../pages/settings.ts';
import { ledgerOf, markOn } from '../../testing/campaigns.ts';
import { skillSettings } from '../skills/rules/settings.ts';
import { changeMarks, leavingMarks } from './changes.ts';
import { foeMarks, offeredFigures } from './foe-making.ts';
import { tryFormula } from './formula.ts';
import { handOverMarks } from './hand-over.ts';
import { foeOwner } from './holder.ts';
import { partyOf, partySettings } from './party.ts';
import { rowsOf } from './sheet.ts';
import { meaningWords, upshotOf } from './shorthand-marks.ts';
import { Shorthand } from './shorthand.ts';
import { Beginner } from './starting.ts';

const GAME = `## Sheet

| Name | Kind | Starts at | Limits |
|---|---|---|---|
| Might | stat | 3d6 | |
| Might bonus | derived | (Might - 10) / 2 | |
| Armour | stat | 12 | |
| Health | track | 8 | 0 to 8 |
| Luck | track | 0 | -2 to Might bonus + 2 |
| Calling | text | | |
| Shaken | condition | | |

## World

| Name | Kind | Starts at | Limits |
|---|---|---|---|
| Tension | track | 5 | 1 to 9 |
`;

function campaign(lines: string[] = [], game = GAME) {
  const ledger = ledgerOf({
    ...(game && { 'games/Barrow Road.md': game }),
    'characters/Ilse.md':
      '> **Stat:** Might → 14\n\n> **Track:** Bread → +2\n\n> **Track:** Hit points (now 3 of 3) → +3',
    'characters/Pike.md': '> **Track:** Health (now 6 of 6) → +6\n\n> **Track:** Bread → +1',
    'characters/Brother Odo.md': '',
    'notes/Goblin.md': '> **Stat:** Armour → 11',
    'journal/1 One.md': lines.join('\n\n'),
  });
  const [ilse, pike, odo, goblin] = ['Ilse', 'Pike', 'Brother Odo', 'Goblin'].map((name) =>
    ledger.directory.owner(name)!,
  );
  return {
    ledger,
    play: { games: ledger.games, state: ledger.latest() },
    ilse: ilse!,
    pike: pike!,
    odo: odo!,
    goblin: goblin!,
    party: [ilse!, pike!, odo!],
  };
}
const printed = (marks) => marks.map((mark) => printMark(mark).replace(/^> |\*\*/g, ''));
const faces =
  (...all: number[]) =>
  () =>
    all.shift()!;

describe('a sheet', () => {
  test('has its game’s rows, as its marks have changed them, and then the player’s own', () => {
    const { play, ilse } = campaign([
      '> **Fact:** [[Ilse]]: shaken',
      '> **Sheet:** [[Ilse]]: Load (derived) → Might + Bread',
    ]);
    expect(rowsOf(play, ilse).map(({ name, kind, value, max }) => [name, kind, value, max])).toEqual([
      ['Might', 'stat', 14, undefined],
      ['Might bonus', 'derived', 2, undefined],
      ['Armour', 'stat', 12, undefined],
      ['Health', 'track', 8, 8],
      ['Luck', 'track', 0, 4],
      ['Calling', 'text', '', undefined],
      ['Shaken', 'condition', 1, undefined],
      ['Bread', 'item', 2, undefined],
      ['Hit points', 'track', 3, 3],
      ['Load', 'derived', 16, undefined],
    ]);
  });

  test('changes within its limits, and a track’s first change writes its start', () => {
    const { play, ilse, pike } = campaign();
    expect(printed(changeMarks(play, ilse, 'health', { by: -20 }))).toEqual([
      'Track: [[Ilse]]: Health (now 8, starting value) → +8',
      'Track: [[Ilse]]: Health (now 0) → −8',
    ]);
    expect(printed(changeMarks(play, ilse, 'Luck', { to: -9 }))).toEqual(['Track: [[Ilse]]: Luck (now −2) → −2']);
    expect(changeMarks(play, pike, 'Health', { by: 1 })).toEqual([]);
    expect(() => changeMarks(play, pike, 'Might', { by: 1 })).toThrow('Pike’s Might has no value yet');
    expect(() => changeMarks(play, ilse, 'Might bonus', { by: 1 })).toThrow('worked out');
  });

  test('that old marks took below 0 has no floor', () => {
    const { play, ilse } = campaign(['> **Track:** [[Ilse]]: Standing → −1'], '');
    expect(printed(changeMarks(play, ilse, 'Standing', { by: -3 }))).toEqual([
      'Track: [[Ilse]]: Standing (now −4) → −3',
    ]);
  });

  test('tries a formula before it takes one', () => {
    const { play, ilse, pike } = campaign();
    expect(tryFormula(play, ilse, 'Guard', 'Armour + Might bonus - Tension')).toBe(9);
    expect(tryFormula(play, pike, 'Guard', 'Might + 1')).toBeUndefined();
    expect(() => tryFormula(play, ilse, 'Guard', 'Mite')).toThrow('“Mite”');
    expect(() => tryFormula(play, pike, 'Guard', 'Guard + 1')).toThrow('from itself');
    expect(() => tryFormula(play, ilse, 'Guard', 'd6')).toThrow('cannot hold dice');
  });

  test('is in the report, with the foes', () => {
    const { ledger } = campaign([
      '> **Fact:** [[Ilse]]: Shaken',
      '> **Sheet:** [[Ilse]]: Calling → Witch',
      '> **Foe:** Wight (Health 4 of 9)',
    ]);
    const { characters, world, foes } = report(ledger) as Record<string, never>;
    expect(characters).toContainEqual(
      expect.objectContaining({
        name: 'Ilse',
        tracks: expect.arrayContaining([{ name: 'Health', value: 8 }]),
        limits: expect.arrayContaining([{ name: 'Luck', min: -2, max: 4 }]),
        derived: [{ name: 'Might bonus', value: 2 }],
        texts: [{ name: 'Calling', value: 'Witch' }],
        conditions: ['Shaken'],
      }),
    );
    expect(world).toMatchObject({ tracks: [{ name: 'Tension', value: 5 }] });
    expect(foes).toMatchObject([{ name: 'Wight', stats: [], tracks: [{ name: 'Health', value: 4 }] }]);
    expect(reportInWords(ledger)).toMatch(/Tension: 5 of 9\n {2}Foes\n {4}Wight: Health 4 of 9\n/);
  });

  test('passes on nothing lower than the game gives a successor', () => {
    const { play, odo } = campaign();
    const gains = (line) => printed(inherited(markOn(line), odo, play.state, skillSettings.defaults, play.games));
    expect(gains('> **Track:** Health → +0')).toEqual([]);
    expect(gains('> **Stat:** Armour → 10')).toEqual([]);
    expect(gains('> **Track:** Health (now 9 of 10) → +9')).toEqual([
      'Track: Health (now 8, starting value) → +8',
      'Track: Health (now 9 of 10) → +1',
    ]);
  });
});

describe('starting values', () => {
  const beginner = new Beginner(campaign().play);

  test('are rolled, filled in, or left as the game gives them', () => {
    expect(beginner.roll({ values: {}, tops: {} }, faces(4, 5, 4))).toEqual([
      { name: 'Might', value: 13, faces: [4, 5, 4] },
    ]);
    expect(
      printed(beginner.marks({ values: { Might: 13, Calling: 'Thief', Armour: null }, tops: { Health: 6 } })),
    ).toEqual(['Stat: Might → 13', 'Stat: Armour → 12', 'Track: Health (now 6 of 6) → +6', 'Sheet: Calling → Thief']);
  });

  test.each([
    [{}, 'Might needs a value. It starts at 3d6.'],
    [{ Might: 1.5 }, 'whole number'],
    [{ Might: 9, Health: 9 }, 'above its top of 8'],
  ])('%j is refused', (values, message) => {
    expect(() => beginner.marks({ values, tops: {} })).toThrow(message);
  });
});

describe('foes', () => {
  const make = (foes, lines: string[] = [], game = GAME, dice = faces()) => {
    const { play, party } = campaign(lines, game);
    return printed(foeMarks(play, party, { name: 'Goblin', count: 1, figures: '', ...foes }, dice));
  };

  test('are numbered on from those in the fight, and each rolls its own dice', () => {
    expect(make({ count: 2, figures: 'h d4+1; armour: 11' }, ['> **Foe:** Goblin'], GAME, faces(1, 4))).toEqual([
      'Foe: Goblin 2 (Health 2 of 2, Armour 11)',
      'Foe: Goblin 3 (Health 5 of 5, Armour 11)',
    ]);
    expect(make({ figures: 'Rot 3, Claws 2' }, [], '')).toEqual(['Foe: Goblin (Rot 3 of 3, Claws 2)']);
    expect(make({ figures: '5' })).toEqual(['Foe: Goblin (Health 5 of 5)']);
    expect(() => make({ figures: 'grim' })).toThrow('“grim” needs a name and a number');
    expect(() => make({ count: 31 })).toThrow('From 1 to 30');
  });

  test('have rolled for them what a move needs of a target', () => {
    const game = `${GAME}\n## Shove\n\nRoll: d6 - Target's Might bonus\n`;
    expect(make({}, [], game, faces(1, 2, 3))).toEqual(['Foe: Goblin (Might 6)']);
  });

  test('take their figures from a note’s sheet and its words', () => {
    const { play, party, goblin } = campaign();
    expect(
      offeredFigures(play, party, { owner: goblin, words: 'Small. **Health:** 2d4, armour 3, and healthy 9' }),
    ).toBe('Armour 11, Health 2d4');
    expect(offeredFigures(play, party)).toBe('Health 8');
  });

  test('leave with their conditions, and with no other Fact', () => {
    const { play } = campaign(['> **Foe:** Wight', '> **Fact:** Wight is Shaken', '> **Fact:** Wight is the king']);
    expect(printed(leavingMarks(play, foeOwner('Wight')))).toEqual([
      'Foe leaves: Wight',
      'Condition ends: Wight is Shaken',
    ]);
  });
});

test('a note that is handed an item has only that, and a character has their starting kit too', () => {
  const { play, ilse, odo, goblin } = campaign([], GAME.replace('| Calling', '| Torch | item | 3 | |\n$&'));
  const taken = (to: typeof odo): string | undefined => printed(handOverMarks(play, ilse, to, 'Torch', 1)).at(-1);
  expect(taken(goblin)).toContain('[[Goblin]]: Torch (now 1,');
  expect(taken(odo)).toContain('[[Brother Odo]]: Torch (now 4,');
});

describe('a change typed after a slash', () => {
  const { play, ilse, party, goblin } = campaign([1, 2, 12].map((n) => `> **Foe:** Goblin ${n} (Health 5 of 5)`));
  const foes = [...play.state.foes.values()].map(({ owner }) => owner);
  const shorthand = new Shorthand(play, { usual: ilse, party, foes, others: [goblin] });
  const upshot = (typed: string) => {
    const [meaning] = shorthand.meanings(typed);
    return upshotOf(play, meaning!, meaning!.act.type === 'change' ? (meaning!.act.amount as number) : 0);
  };

  test.each([
    ['health pike -5', ['Track: [[Pike]]: Health (now 1 of 6) → −5']],
    ['he p − 2 a fall', ['Track: [[Pike]]: Health (now 4 of 6, a fall) → −2']],
    ['health g2 -9', ['Track: Goblin 2’s Health (now 0 of 5) → −5']],
    ['health goblin 1-1', ['Track: Goblin 1’s Health (now 4 of 5) → −1']],
    ['hp -1', ['Track: [[Ilse]]: Hit points (now 2 of 3) → −1']],
    ['luck =-1', ['Track: [[Ilse]]: Luck (now −1) → −1']],
    ['might +1', ['Stat: [[Ilse]]: Might → 15']],
    ['tension +1', ['Track: Tension (now 5, starting value) → +5', 'Track: Tension (now 6) → +1']],
    ['bread all -1', ['Track: [[Ilse]]: Bread (now 1) → −1', 'Track: [[Pike]]: Bread (now 0) → −1']],
    ['bread odo +2', ['Track: [[Brother Odo]]: Bread (now 2) → +2']],
    ['oil flask pike +2', ['Track: [[Pike]]: Oil flask (now 2) → +2']],
    ['shaken pike, g12', ['Condition: [[Pike]]: Shaken', 'Condition: Goblin 12 is Shaken']],
    [
      'bread to pike',
      ['Track: [[Ilse]]: Bread (now 1, to [[Pike]]) → −1', 'Track: [[Pike]]: Bread (now 2, from [[Ilse]]) → +1'],
    ],
    [
      'bread ilse to odo 2',
      ['Track ends: [[Ilse]]: Bread (to [[Brother Odo]])', 'Track: [[Brother Odo]]: Bread (now 2, from [[Ilse]]) → +2'],
    ],
    [
      'bread to g12',
      ['Track: [[Ilse]]: Bread (now 1, to Goblin 12) → −1', 'Track: Goblin 12’s Bread (now 1, from [[Ilse]]) → +1'],
    ],
  ])('/%s', (typed, lines) => {
    expect(printed(upshot(typed).marks)).toEqual(lines);
  });

  test('says why nothing comes of it', () => {
    expect(upshot('health pike +1')).toMatchObject({ marks: [], refusals: ['Pike’s Health is at its top.'] });
    expect(upshot('bread odo -1').refusals).toEqual(['Brother Odo has no Bread.']);
    expect(upshot('bread all -1').refusals).toEqual(['Brother Odo has no Bread.']);
    expect(() => upshot('bread pike to ilse 2')).toThrow('Pike has only 1 Bread.');
  });

  test('offers each that a short name could mean', () => {
    expect(shorthand.meanings('health gob -1').map((each) => meaningWords(each, '1'))).toEqual(
      ['Goblin 1', 'Goblin 2', 'Goblin 12', 'Goblin'].map((name) => `${name}: Health −1`),
    );
  });

  test.each(['helth pike -5', 'health nobody -5', 'health pkie +5', 'he said it was late', 'or else'])(
    '/%s means nothing',
    (typed) => {
      expect(shorthand.meanings(typed)).toEqual([]);
    },
  );
});

test.each(['["[[Pike]]", "[[Ilse]]"]', 'pike, Ilse', '\n    - [[Pike]]\n    - [[Ilse]]\n    - Nobody'])(
  'the party’s order can be %j',
  (order) => {
    const { data } = readFrontMatter(`---\nparty:\n  order: ${order}\n---\n`);
    const party = partyOf(
      readSettings(partySettings, data).values,
      campaign().ledger.directory,
      () => true,
      () => true,
    );
    expect(party.map(({ name }) => name)).toEqual(['Pike', 'Ilse', 'Brother Odo']);
  },
);
