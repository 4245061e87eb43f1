import { expect, test } from 'vitest';
import { eachTurn } from './turns.ts';

const ITEMS = [1, 2, 3, 4, 5, 6, 7, 8];

test('every item is worked on once, at the pace that is given for each turn', async () => {
  let running = 0;
  const turns: [number[], number][] = [];
  const pace = () => (turns.length < 2 ? { size: 2, atOnce: 3 } : { size: 1, atOnce: 1 });
  await eachTurn(ITEMS, pace, async (some) => {
    turns.push([some, ++running]);
    await new Promise((resume) => setTimeout(resume));
    running--;
  });
  expect(turns.map(([some]) => some)).toEqual([[1, 2], [3, 4], [5], [6], [7], [8]]);
  expect([...turns.map(([, atOnce]) => atOnce), running]).toEqual([1, 2, 3, 1, 1, 1, 0]);
});

test('a turn that fails ends the work', async () => {
  const started: number[] = [];
  const fail = async (some: number[]) => {
    started.push(...some);
    throw new Error('No answer.');
  };
  await expect(eachTurn(ITEMS, () => ({ size: 1, atOnce: 2 }), fail)).rejects.toThrow('No answer.');
  expect(started).toEqual([1, 2]);
});
