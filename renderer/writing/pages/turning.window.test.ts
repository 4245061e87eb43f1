import { expect, test } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const PATIENTLY = { timeout: 30_000 };
const [FIRST, SECOND, THIRD] = ['journal/1 Dawn.md', 'journal/2 Noon.md', 'journal/3 Dusk.md'];
const PARAGRAPHS = ['The gate stood open.', 'Nobody had lit the lamps that night.', 'A dog barked twice in the yard.'];

test('words that leave the entry that is read ahead are offered back only once the player has turned to it', async () => {
  const told = (count: number) => `${PARAGRAPHS.slice(0, count).join('\n\n')}\n`;
  const rig = await openRig({ [FIRST]: told(3), [SECOND]: '', [THIRD]: '' });
  const { commands, journal, store } = rig.core;
  const text = () => store.peek(FIRST)?.state.doc.toString();
  async function offersAfterCutTo(count: number) {
    rig.write(FIRST, told(count));
    await expect.poll(text, PATIENTLY).toBe(told(count));
    return (await rig.host.call('offers.list')).map(({ words }) => words.trim());
  }

  commands.run('go.previous');
  await expect.poll(text, PATIENTLY).toBe(told(3));
  expect([journal.path, await offersAfterCutTo(2)]).toEqual([SECOND, []]);
  commands.run('go.previous');
  expect([journal.path, await offersAfterCutTo(1)]).toEqual([FIRST, [PARAGRAPHS[1]]]);
});

test('every turn counts, though the page before it is still being read', async () => {
  const rig = await openRig({ [FIRST]: '', [SECOND]: '', [THIRD]: '' });
  rig.press('Alt-PageUp');
  rig.press('Alt-PageUp');
  await expect.poll(() => rig.core.journal.path).toBe(FIRST);
});
