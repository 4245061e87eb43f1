import { expect, test } from './app.ts';

const pages = (count: number, path: (number: number) => string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [path(index + 1), '']));

test('in a small window the lists share the room, and nothing is cut off or covered', async ({ app }) => {
  const page = await app.start({
    ...pages(2, (number) => `journal/00${number} Day.md`),
    ...pages(7, (number) => `notes/Place ${number}.md`),
    ...pages(3, (number) => `characters/Hero ${number}.md`),
    ...pages(3, (number) => `tables/Table ${number}.md`),
    'journal/003 Night.md': `${'Rain.\n\n'.repeat(40)}Is the gate guarded?`,
  });
  const list = (name: string) => page.getByRole('navigation').getByRole('region', { name });
  await expect(list('Notes').getByRole('button', { name: 'Place 7' })).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 900, height: 560 });
  await expect(list('Notes').getByRole('button', { name: 'Place 7' })).not.toBeInViewport();
  for (const name of ['Hero 1', 'Hero 3'])
    await expect(list('Characters').getByRole('button', { name })).toBeInViewport({ ratio: 1 });
  await expect(list('Journal').getByRole('button', { name: 'Night' })).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('button', { name: 'Settings', exact: true })).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-saving]')).toBeInViewport({ ratio: 1 });

  await list('Notes').getByRole('button', { name: 'Place 1' }).press('Delete');
  await app.editor.press('ControlOrMeta+End');
  const top = async (locator) => (await locator.boundingBox()).y;
  const [notice, odds] = [page.getByText('to the trash'), page.getByRole('group', { name: 'Ask the oracle' })];
  await odds.evaluate((buttons) => buttons.scrollIntoView({ block: 'end' }));
  await expect.poll(async () => (await top(odds)) - (await top(notice))).toBeGreaterThan(100);

  await page.setViewportSize({ width: 1800, height: 560 });
  await list('Notes').getByRole('button', { name: 'Place 2' }).press('Shift+Enter');
  const beside = await page.getByRole('region', { name: 'Beside' }).boundingBox();
  await list('Notes').getByRole('button', { name: 'Place 3' }).press('Delete');
  const rightEdge = ({ x, width }) => x + width;
  await expect.poll(async () => rightEdge(await notice.last().boundingBox())).toBeLessThan(beside.x);

  await page.keyboard.press('ControlOrMeta+/');
  const firstKey = page.getByRole('dialog').locator('dd').first();
  await expect(firstKey).toBeInViewport();
  await page.keyboard.press('End');
  await expect(firstKey).not.toBeInViewport();
});
