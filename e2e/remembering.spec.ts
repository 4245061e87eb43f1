import { expect, test } from './app.ts';
import { entriesOf, makeCampaign } from './bench/campaigns.ts';

test('three months on: who is this, when did we last meet, and what is still open?', async ({ app }) => {
  const { pages } = makeCampaign({ entries: 300, words: 100, named: 40 }, 1);
  const add = (number: number, words: string) => {
    const [path, text] = entriesOf(pages)[number - 1]!;
    pages.set(path, text + words);
  };
  pages.set('notes/Marda.md', '---\nkind: person\naliases: [the widow]\n---\n\nShe keeps the ferry at Harrow.\n');
  add(12, 'Marda rows them over for nothing.\n\n> **Thread:** Repay Marda\n\n> **Thread:** Find Marda’s son\n');
  add(90, '> **Thread ends:** Find Marda’s son\n');
  add(187, 'The widow turns her back on them.\n\n> **Oracle:** Marda relents? (4d6, likely: 1 2 2 3) → **No**\n');
  const page = await app.start(Object.fromEntries(pages));

  await page.keyboard.type('At the gate stands Mard');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ControlOrMeta+p');
  const card = page.getByRole('tooltip');
  await expect(card).toContainText('She keeps the ferry at Harrow.');
  await expect(card).toContainText(/Last seen.*Entry 187\s*The widow turns her back on them\./s);
  await expect(card).toContainText(/Still open Repay Marda\s*Last seen/);

  await page.keyboard.press('Alt+Enter');
  await expect(page.getByRole('region', { name: 'Seen' })).toContainText(/First seen.*Entry 12.*Last seen.*Entry 300/s);
  await expect(page.getByRole('region', { name: 'In the journal' })).toContainText(/rows them over.*turns her back/s);
  await app.expectAccessible();

  await page.getByRole('button', { name: 'The widow turns her back on them.' }).click();
  const line = app.editor.getByText('The widow turns her back on them.');
  await line.hover({ position: { x: 50, y: 12 } });
  await expect(card).toContainText(/Last seen.*Entry 90/s);
  await app.editor
    .locator('.mark-lead', { hasText: 'Marda' })
    .click({ position: { x: 20, y: 10 }, modifiers: ['ControlOrMeta'] });
  await expect(page.getByRole('heading', { name: 'Marda', level: 1 })).toBeVisible();
});

test('a long story is walked by keyboard from what is in sight, and a name that wraps has its card', async ({
  app,
}) => {
  const name = 'The Most Ancient and Honourable Company of the Lantern';
  const page = await app.start({
    [`notes/${name}.md`]: 'They light the causeway.',
    ...Object.fromEntries(
      Array.from({ length: 40 }, (_, at) => [
        `journal/${at + 1} Day.md`,
        `## Info: Bell ${at + 1}\n\n> **Scene:** Who?\n`,
      ]),
    ),
    'journal/41 Night.md': `At the end of the causeway they meet ${name}`,
  });
  const words = await app.editor.getByText(name).boundingBox();
  await page.mouse.move(words!.x + 20, words!.y + words!.height - 12);
  await expect(page.getByRole('tooltip')).toContainText('They light the causeway.');

  await page.keyboard.press('ControlOrMeta+Shift+o');
  await expect(page.getByLabel('Narrow the story')).toBeFocused();
  for (const key of ['ArrowUp', 'Home', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Bell 1', exact: true })).toBeFocused();
  await app.expectAccessible();
});

test('a story of bare entries fills its pane, and opens at its end while names are still being read', async ({
  app,
}) => {
  const entries = Array.from({ length: 60 }, (_, at) => [`journal/${at + 1} Day.md`, at < 59 ? 'Marda rows.' : '']);
  const page = await app.start({ 'notes/Marda.md': '', ...Object.fromEntries(entries) });
  const story = page.getByRole('region', { name: 'The story so far' });
  await page.keyboard.press('ControlOrMeta+Shift+o');
  await expect(story.getByRole('button', { name: '48 Day' })).toBeVisible();
  await page.getByLabel('Narrow the story').fill('marda');
  await page.keyboard.press('Enter');
  await expect(page.getByText('59 entries')).toBeVisible();
  await expect(story.getByRole('button', { name: '59 Day' })).toBeInViewport();
});
