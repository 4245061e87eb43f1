import { BARROW_ROAD } from '#shared/engine/testing/barrow-road.ts';
import { expect, test } from './app.ts';
import { unstamped } from './testing/stamps.ts';

const ENTRY = 'journal/001 Under the mound.md';
const member = (might: number) => `> **Stat:** Might → **${might}**\n\n> **Track:** Bread → **+2**\n`;

test('three fight two, from the keyboard alone', async ({ app }) => {
  const page = await app.start({
    'games/Barrow Road.md': BARROW_ROAD,
    'characters/Ilse.md': member(14),
    'characters/Odo.md': member(10),
    'characters/Pike.md': member(9),
    'notes/Wight.md': 'A man once.\n\nHealth 5, Armour 13\n',
    [ENTRY]: 'They come out of the dark.\n\n',
  });
  const { keyboard } = page;
  const party = page.getByRole('region', { name: 'The party' });
  const foes = page.getByRole('region', { name: 'Against them' });
  const slash = async (word: string) => {
    await keyboard.type(`/${word}`);
    await expect(page.getByRole('option', { selected: true })).toContainText(new RegExp(`^${word}`));
    await keyboard.press('Enter');
  };
  const strike = async () => {
    await slash('strike');
    await expect(page.getByRole('form', { name: 'Strike' })).toBeVisible();
    await keyboard.press('Enter');
  };
  await expect(party.getByRole('listitem')).toHaveCount(3);

  await slash('foe');
  await keyboard.type('wi');
  await keyboard.press('Tab');
  await keyboard.type('2\n');
  await expect(foes.getByRole('listitem')).toHaveText([/Wight 1.*Armour 13.*5 of 5/s, /Wight 2.*5 of 5/s]);

  // An 11 hits with Ilse's Might, and misses with Odo's.
  await app.dice(11, 2);
  await strike();
  await expect(foes.getByRole('listitem', { name: 'Wight 1' })).toContainText('3 of 5');
  await keyboard.press('ControlOrMeta+Shift+J');
  await app.dice(11);
  await strike();
  await app
    .expectFile(ENTRY)
    .toMatch(/Move:\*\* \[\[Ilse\]\].*\*\*Hit\*\*[^]*Move:\*\* \[\[Odo\]\].*Wight 1.*\*\*Miss\*\*/);

  await keyboard.type('/he p -5\n/shaken pike\n');
  await expect(party.getByRole('listitem', { name: 'Pike' })).toContainText(/Shaken.*3 of 8/s);
  await app.dice(4);
  await keyboard.type('Odo throws the lamp. /health foes -d6\n');
  await expect(foes.getByRole('listitem', { name: 'Wight 2' })).toContainText('1 of 5');
  await app.expectAccessible();

  await keyboard.type('/health w2 -3\n');
  await slash('fight-ends');
  await keyboard.type('/bread all -1\nThey eat in silence.');
  await expect(foes).toHaveCount(0);
  await expect
    .poll(() => unstamped(app.read(ENTRY)).replaceAll('**', '').trim().split(/\n\n+/).slice(-7))
    .toEqual([
      '> Track: Wight 2’s Health (now 0 of 5) → −1',
      '> Foe leaves: Wight 1',
      '> Foe leaves: Wight 2',
      '> Track: [[Ilse]]: Bread (now 1) → −1',
      '> Track: [[Odo]]: Bread (now 1) → −1',
      '> Track: [[Pike]]: Bread (now 1) → −1',
      'They eat in silence.',
    ]);
});
