import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Typing } from './typing.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('work waits for the next key or a lull, and only while the player types', async () => {
  const typing = new Typing();
  let turns = 0;
  const turnsAfter = async (ms: number, meanwhile?: () => void) => {
    void typing.gap().then(() => turns++);
    meanwhile?.();
    await vi.advanceTimersByTimeAsync(ms);
    return turns;
  };

  expect(await turnsAfter(0)).toBe(1);
  typing.typed();
  expect(await turnsAfter(100, () => typing.typed())).toBe(2);
  expect(await turnsAfter(100)).toBe(2);
  await vi.runAllTimersAsync();
  expect([turns, typing.isUnderWay]).toEqual([3, false]);
});
