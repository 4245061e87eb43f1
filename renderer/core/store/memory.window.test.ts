import { flushSync } from 'svelte';
import { toStore } from 'svelte/store';
import { expect, onTestFinished, test } from 'vitest';
import { Memory } from './memory.svelte.ts';

test('whoever reads a key hears of that key alone, even while it has no value', () => {
  const memory = new Memory({ call: async () => null } as never, { tab: 'Now' });
  const heard = [];
  onTestFinished(toStore(() => memory.get('folded', [])).subscribe((folded) => heard.push(folded)));
  for (const [key, value] of Object.entries({ tab: 'Links', stop: 4, folded: ['Winter'] })) {
    memory.set(key, value);
    flushSync();
  }
  expect(heard).toEqual([[], ['Winter']]);
  expect([memory.get('tab', ''), memory.get('stop', 0)]).toEqual(['Links', 4]);
});
