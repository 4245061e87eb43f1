import { expect, onTestFinished, test, vi } from 'vitest';
import { SearchIndex } from '#shared/search/search-index.ts';
import { openRig } from '../../core/testing/rig.ts';
import { workerOf } from '../../core/testing/stand-ins.ts';
import './opening.ts';

const OtherWorker = Worker;

function SearchWorker(address: URL, options: WorkerOptions) {
  return String(address).includes('search.worker') ? workerOf(new SearchIndex()) : new OtherWorker(address, options);
}

test.each([
  ['the red king', 'the red king'],
  ['red sky', ''],
])('Enter on a search for “%s” opens the page and selects “%s”', async (words, selected) => {
  const rig = await openRig({
    'journal/001 A red sky.md': 'A red sky.\n\nAt last the red king came.\n\nDusk.',
    'journal/002 Night.md': '',
  });
  vi.stubGlobal('Worker', SearchWorker);
  onTestFinished(() => void vi.unstubAllGlobals());
  const { journal } = rig.core;
  rig.press('Mod-Shift-f');
  await expect.poll(() => document.activeElement?.getAttribute('aria-label')).toBe('Search the campaign');
  rig.type(`${words}\n`);
  const selection = ({ state } = journal.view) => state.sliceDoc(state.selection.main.from, state.selection.main.to);
  await expect.poll(() => [journal.path, selection()]).toEqual(['journal/001 A red sky.md', selected]);
});
