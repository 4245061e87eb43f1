import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { openRig } from './testing/rig.ts';
import { marksField } from './text/marks-field.ts';

test('an old line becomes a mark in both panes when the campaign gains a game, and not before', async () => {
  const entry = 'journal/001 Night.md';
  const { core } = await openRig({ [entry]: '> **Move:** Face Danger\n\nOn we go.' });
  await core.panes.openBeside(entry);
  flushSync();
  const marks = () => [core.journal, core.panes.beside].map(({ view }) => view.state.field(marksField).marks.length);
  expect([marks(), core.ledger.counted().length]).toEqual([[0, 0], 0]);
  await core.arranger.create('game', 'Mine');
  flushSync();
  expect([marks(), core.ledger.counted().length]).toEqual([[1, 1], 1]);
});
