import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

test('a page of settings does not start afresh when a game comes into play behind it', async () => {
  const rig = await openRig({ 'journal/001 Night.md': '' });
  rig.core.commands.run('settings.open', 'Campaign');
  const field = await vi.waitFor(() => rig.control('Name', 'Settings'), 15_000);
  (await rig.core.store.load('campaign.md')).dispatch({ changes: { from: 4, insert: 'game: starforged\n' } });
  await vi.waitFor(() => expect(rig.core.ledger.games).toHaveLength(1), 15_000);
  flushSync();
  expect(field.isConnected).toBe(true);
});
