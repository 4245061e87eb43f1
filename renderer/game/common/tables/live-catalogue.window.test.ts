import { expect, test } from 'vitest';
import { openRig } from '../../../core/testing/rig.ts';
import { LiveCatalogue } from './live-catalogue.ts';

test('a thread leaves its table when an aside is put round it, though no line moves', async () => {
  const text = '> **Thread:** Find the ferry\n\n\n> **Thread:** Betray the duke\n\n\n';
  const rig = await openRig({ 'journal/1 Night.md': text });
  const tables = await new LiveCatalogue(rig.core).load();
  const threads = () => JSON.stringify(tables.catalogue().tables.find(({ name }) => /threads/i.test(name))?.rows);
  expect(threads()).toContain('Betray the duke');
  const changes = [text.lastIndexOf('>') - 1, text.length - 2].map((from) => ({ from, insert: '%%' }));
  rig.core.journal.view.dispatch({ changes });
  expect(threads()).toContain('Find the ferry');
  expect(threads()).not.toContain('Betray the duke');
});
