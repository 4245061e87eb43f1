import { expect, test } from 'vitest';
import { bundledFor } from './in-play.ts';
import { loadRulebook } from './load.ts';

const rows = (...texts) => texts.map((text, index) => ({ roll: { min: index + 1, max: index + 1 }, text }));
const outcome = (text) => ({ text });

/** In the form of 0.1, over a game that is bundled in the form of 0.0.10. */
const DRIFT = {
  _id: 'drift',
  type: 'expansion',
  ruleset: 'starforged',
  datasworn_version: '0.1.0',
  title: 'The Drift',
  oracles: {
    core: {
      name: 'Core',
      contents: {
        action: {
          _id: 'oracle_rollable:drift/core/action',
          name: 'Deed',
          dice: '1d2',
          replaces: ['oracle_rollable:starforged/core/action'],
          rows: rows('Drift', 'Sink'),
        },
      },
    },
  },
  moves: {
    void: {
      name: 'Void Moves',
      contents: {
        coast: {
          _id: 'move:drift/void/coast',
          name: 'Coast',
          roll_type: 'action_roll',
          text: 'When you cut the drive, roll +wits.',
          trigger: { conditions: [{ method: 'player_choice', roll_options: [{ using: 'stat', stat: 'wits' }] }] },
          oracles: {
            hazard: {
              _id: 'move.oracle_rollable:drift/void/coast.hazard',
              name: 'Void Hazard',
              dice: '1d2',
              rows: rows('Ice', 'Dust'),
            },
          },
          outcomes: {
            strong_hit: outcome('You glide past a [wreck](datasworn:npc:drift/wreck).'),
            weak_hit: outcome('{{table>move.oracle_rollable:drift/void/coast.hazard}}'),
            miss: outcome('[Pay](datasworn:move:starforged/fate/pay_the_price).'),
          },
        },
        repair: {
          _id: 'move:drift/void/repair',
          name: 'Patch',
          replaces: ['move:starforged/recover/repair'],
          text: 'Tape it.',
        },
        heal: { _id: 'move:drift/void/heal', name: 'Heal', text: 'Sleep.' },
      },
    },
  },
};

const load = (text, bundled = []) => loadRulebook(bundled, [{ path: 'games/drift.json', text }]);

test('an expansion brings in its ruleset, adds to it, and replaces what it says', async () => {
  const { rulebook, unread } = await load(`\uFEFF${JSON.stringify(DRIFT, null, 2).replaceAll('\n', '\r\n')}`);
  const move = (name) => rulebook!.moves.find((each) => each.name === name);
  expect([unread, rulebook!.name]).toEqual([[], 'Starforged']);
  expect(Object.values(move('Coast')!.outcomes!)).toEqual([
    'You glide past a wreck.',
    '[Roll on Coast: Void Hazard](#table:Coast%3A%20Void%20Hazard)',
    '[Pay](#move:Pay%20the%20Price).',
  ]);
  expect([move('Repair')!.text, move('Heal (The Drift)')!.text, move('Heal')!.roll]).toEqual([
    'Tape it.',
    'Sleep.',
    'action',
  ]);
  const actions = rulebook!.oracles.flatMap(({ tables }) => tables).filter(({ name }) => name === 'Action');
  expect(actions.map((table) => table.rows.map(({ text }) => text))).toEqual([['Drift', 'Sink']]);
});

test('a ruleset of the player’s stands alone, or in place of the bundled one with its id', async () => {
  const own = JSON.stringify({ ...DRIFT, _id: 'starforged', type: 'ruleset' });
  for (const bundled of [[], ['starforged']]) expect((await load(own, bundled)).rulebook!.moves).toHaveLength(3);
});

test.each([
  ['{"_id": "drift",', /not valid JSON/],
  ['{\n"_id": "drift",\n}', /not valid JSON: .* on line 3\.$/],
  ['[1, 2]', /not a Datasworn package/],
  ['null', /not a Datasworn package/],
  [JSON.stringify({ ...DRIFT, datasworn_version: '2.0.0' }), /Datasworn 2.0.0. Sortes reads/],
])('a file that cannot be read says why, and the game plays on: %s', async (text, cause) => {
  const { rulebook, unread } = await load(text, ['starforged']);
  expect(unread).toMatchObject([{ path: 'games/drift.json', problems: [{ message: expect.stringMatching(cause) }] }]);
  expect(rulebook!.name).toBe('Starforged');
});

test('a value of the wrong sort spoils only itself', async () => {
  const odd = {
    ...DRIFT,
    rules: 5,
    assets: { a: { contents: [null, { name: 'Odd', abilities: 'x', controls: [7] }] } },
    truths: [3],
  };
  expect((await load(JSON.stringify(odd))).rulebook!.assets.at(-1)).toMatchObject({
    name: 'Odd',
    abilities: [],
    controls: [],
  });
});

test('a game is named as people write it', () => {
  expect(bundledFor(['Ironsworn: Starforged', 'Barrow Road'])).toEqual(['starforged']);
  expect(bundledFor([' IRONSWORN '])).toEqual(['classic', 'delve']);
});

test('numbers in quotes and keywords in capitals mean the same', async () => {
  const controls = { fuel: { field_type: 'condition_meter', max: 4, value: 3 } };
  const text = JSON.stringify({ ...DRIFT, assets: { a: { contents: [{ name: 'Tank', controls }] } } });
  const retyped = text
    .replace(/"(max|value)":(\d+)/g, '"$1":"$2"')
    .replace(/(?<="(?:using|field_type|roll_type)":")\w+/g, (word) => word.toUpperCase());
  const [plain, other] = [(await load(text)).rulebook!, (await load(retyped)).rulebook!];
  expect(other.assets.at(-1)).toEqual(plain.assets.at(-1));
  expect(other.moves.find(({ name }) => name === 'Coast')).toEqual(plain.moves.find(({ name }) => name === 'Coast'));
});
