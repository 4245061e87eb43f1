import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oddsOf } from './odds.ts';
import { rollMove } from './play.ts';
import { gameOn, move } from './testing/games.ts';

/** Rolls a move on every run of faces. Runs so long that they are all but impossible are left out, and summed. */
function byRolling(setup) {
  const chances = new Map<string, number>();
  let lost = 0;
  const go = (faces: number[], chance: number) => {
    if (chance < 1e-5) return void (lost += chance);
    let [used, wanted] = [0, 0];
    const played = rollMove(setup, (sides) => faces[used++] ?? ((wanted ||= sides), 2));
    if (wanted) for (let face = 1; face <= wanted; face++) go([...faces, face], chance / wanted);
    else for (const { name } of [played.outcome, ...played.also]) chances.set(name, (chances.get(name) ?? 0) + chance);
  };
  go([], 1);
  return { chances, lost };
}

const pool = fc.constantFrom(
  'd4',
  '2d3',
  '3d3kh2',
  '3d3dh1',
  '2dF',
  'd3!',
  'd3!!',
  '2d3!kh1',
  '2d3ro1',
  '2d3>=2',
  '2d4min2',
  'd3 + d4',
);
const reading = fc.constantFrom(
  ...['a', 'b', '2', '4', 'a - b', 'highest(a)', 'lowest(a)', 'highest(a, b)', 'min(a, b)', 'count(a = 3)'],
  ...['count(a >= b)', 'count(a != 1)', 'count(a + b <= 2)', 'if(b > 1, a, 3)'],
);
const comparison = fc.tuple(reading, fc.constantFrom('>=', '<', '=', '!='), reading).map((all) => all.join(' '));
const when = fc.oneof(
  comparison,
  fc.tuple(comparison, fc.constantFrom('and', 'or'), comparison).map((all) => all.join(' ')),
);

test('the odds of a move are those of rolling it every way', () => {
  fc.assert(
    fc.property(pool, fc.constantFrom('d3', '2d2kl1', 'd2'), when, when, when, (a, b, first, second, also) => {
      const page = move(
        `Roll: a = ${a}; b = ${b}`,
        `${first} | A`,
        `${second} | B`,
        'otherwise | C',
        `also ${also} | D`,
      );
      const { setup, problems } = gameOn(page);
      expect(problems).toEqual([]);
      const [odds, { chances, lost }] = [oddsOf(setup)!, byRolling(setup)];
      expect(lost).toBeLessThan(0.002);
      for (const { name, chance } of [...odds.outcomes, ...odds.also]) {
        expect(Math.abs(chance - (chances.get(name) ?? 0))).toBeLessThan(lost + 1e-9);
      }
    }),
    { seed: 19, numRuns: 60 },
  );
});
