import { expect, test } from './app.ts';
import { fillAndEnter } from './testing/fields.ts';

const FORD = 'journal/001 The ford.md';
const PORTRAIT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 5"><circle cx="2" cy="2" r="1"/></svg>';

test('a character is set up, is carried to another campaign, dies and has a successor', async ({ app }) => {
  const page = await app.start({
    'images/brand.svg': PORTRAIT,
    'characters/Ilse.md': 'A drover. ![Her brand](../images/brand.svg)\n\n> **Fact:** Stubborn (2)\n',
    'characters/Abel.md': '> **Skill:** Mending → Novice',
    'characters/Tam.md': '',
    '../Elsewhere/campaign.md': '---\nsortes: 1\n---\n',
    [FORD]: '> **Skill:** [[Tam]]: Wading → Novice\n\n> **Check:** [[Tam]]: Wading → Success\n\nThe river is high.',
  });
  const panelOf = (name: string) => page.getByRole('region', { name, exact: true });
  const sheet = panelOf('Sheet');
  const choose = async (item: string) => {
    await page.getByRole('button', { name: 'More about Ilse' }).click();
    await page.getByRole('menuitem', { name: item }).click();
  };

  await test.step('whoever last rolled is the active character, and one key switches', async () => {
    await expect(panelOf('Tam')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Shift+J');
    await expect(panelOf('Abel')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+Shift+J');
    await expect(panelOf('Ilse')).toBeVisible();
  });

  await test.step('set-up is written on her own page, and later changes in the journal', async () => {
    await choose('Open the sheet');
    await sheet.getByRole('button', { name: 'Add a skill' }).click();
    await page.keyboard.type('Riding');
    await page.getByRole('radio', { name: 'Expert' }).check();
    await page.keyboard.press('Enter');
    await sheet.getByRole('button', { name: 'Add a stat' }).click();
    await fillAndEnter(page, 'Poise', '2');
    await sheet.getByRole('button', { name: 'Add a track' }).click();
    await fillAndEnter(page, 'Health', '6', '6');
    await app
      .expectFile('characters/Ilse.md')
      .toMatch(/Riding \(starts with 7,000 XP\)[^]*Poise[^]*Health \(now 6 of 6\)/);

    await sheet.getByRole('button', { name: 'One less Health' }).click();
    await expect(sheet.getByRole('listitem', { name: 'Health' })).toContainText('5 of 6');
    await app.expectFile(FORD).toContain('[[Ilse]]: Health (now 5 of 6) → **−1**');

    const chooser = page.waitForEvent('filechooser');
    await sheet.getByRole('button', { name: 'Add a portrait' }).click();
    await (await chooser).setFiles({ name: 'face.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(PORTRAIT) });
    await app.expectFile('characters/Ilse.md').toContain('portrait: images/face.svg');
    await expect(sheet.getByAltText('Portrait of Ilse')).not.toHaveJSProperty('naturalWidth', 0);
    await app.expectAccessible();
  });

  await test.step('she is carried to another campaign as she stands, but never over herself', async () => {
    for (const attempt of ['first', 'second']) {
      await choose('Carry to another campaign…');
      await app.pick('Campaign folder', app.path('../Elsewhere'));
      await page.getByRole('button', { name: 'Carry', exact: true }).click();
      if (attempt === 'first') await expect(page.getByText('Ilse is now in the other campaign too.')).toBeVisible();
    }
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Ilse');
    await page.keyboard.press('Escape');
    expect(app.read('../Elsewhere/characters/Ilse.md')).toMatch(
      /A drover[^]*Riding \(starts with 7,000 XP\) → \*\*Expert[^]*Health \(now 5 of 6\)[^]*Stubborn \(2\)/,
    );
    expect(app.read('../Elsewhere/images/Ilse portrait.svg')).toBe(PORTRAIT);
    expect(app.read('../Elsewhere/images/Ilse 2.svg')).toBe(PORTRAIT);
  });

  await test.step('a track is renamed everywhere, and she retires and returns', async () => {
    await sheet.getByRole('button', { name: 'Health', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Fix the name everywhere…' }).click();
    await fillAndEnter(page, 'Vigour');
    await expect(sheet.getByRole('listitem', { name: 'Vigour' })).toContainText('5 of 6');
    await app.expectFile(FORD).toContain('[[Ilse]]: Vigour (now 5 of 6)');

    await choose('Death or retirement…');
    await page.getByRole('radio', { name: 'Retires' }).check();
    await page.keyboard.press('Enter');
    await expect(sheet).toContainText('Retired');
    await sheet.getByRole('button', { name: 'Death, successor, another campaign' }).click();
    await page.getByRole('menuitem', { name: 'Bring back…' }).click();
    await fillAndEnter(page, 'Restless');
    await app.expectFile(FORD).toMatch(/\*\*Retired\*\*[^]*Restless → \*\*Returns\*\*/);
    await expect(panelOf('Ilse')).toBeVisible();
  });

  await test.step('she dies and moves to the memorial, and her follower has what was passed on', async () => {
    await sheet.getByRole('button', { name: '5 of 6' }).click();
    await expect(sheet).toBeHidden();
    await panelOf('Ilse').getByRole('button', { name: 'Vigour', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Take off the sheet…' }).click();
    await fillAndEnter(page, 'Vigour');
    await expect(panelOf('Ilse')).not.toContainText('Vigour');
    await choose('Death or retirement…');
    await fillAndEnter(page, 'Taken by the river');
    await app.expectFile(FORD).toContain('> **Fate:** [[Ilse]]: Taken by the river → **Dead**');
    await expect(page.getByRole('navigation').getByText('Ilse')).toBeHidden();

    await page.getByRole('button', { name: 'Name a successor' }).click();
    const dialog = page.getByRole('dialog', { name: 'A successor to Ilse' });
    await dialog.getByRole('textbox', { name: 'Name' }).fill('Wren');
    await dialog.getByRole('radio', { name: 'Follower' }).check();
    await dialog.getByLabel('Tier of Riding').selectOption('Apprentice');
    await dialog.getByRole('checkbox', { name: 'Stubborn (2)' }).check();
    await app.expectAccessible();
    await dialog.getByRole('button', { name: 'Pass on' }).click();
    await expect(panelOf('Wren').getByRole('listitem', { name: 'Riding' })).toContainText(
      /Apprentice[^]*1,000 of 3,000/,
    );
    await expect(panelOf('Wren')).not.toContainText('Poise');
    await app.expectFile(FORD).toMatch(/\[\[Wren\]\]: Follower of \[\[Ilse\]\][^]*\[\[Wren\]\]: Stubborn \(2\)/);

    await page.getByText('Memorial', { exact: true }).click();
    await page.getByRole('list', { name: 'Memorial' }).getByRole('button', { name: /Ilse/ }).click();
    await expect(sheet).toContainText(/Dead\s+in entry 1, The ford: Taken by the river/);
  });
});

test('a new campaign is set up with skills and a curve, and plays by them', async ({ app }) => {
  const page = await app.start();
  await page.getByRole('button', { name: 'New campaign' }).click();
  await fillAndEnter(page, 'Droving');
  const setUp = page.getByRole('dialog', { name: 'Set up the campaign' });
  await expect(setUp.getByRole('radio', { name: /own rules/ })).toBeFocused();
  await app.expectAccessible();
  await setUp.getByRole('button', { name: 'Adjust' }).click();
  await expect(setUp.getByRole('img', { name: /at weight \+0, 46%, 55%, 67%, 83%, 94%/ })).toBeVisible();
  await expect(
    setUp.getByRole('radio', { name: /Mastery pays.*more often than a Novice: 94% against 46%/ }),
  ).toBeChecked();
  await expect(
    setUp.getByRole('radio', { name: /published.*less often than a Novice: 38% against 46%/ }),
  ).toBeVisible();
  await setUp.getByRole('radio', { name: /Fixed threshold/ }).check();
  await setUp.getByRole('button', { name: 'Next' }).click();
  await setUp.getByRole('textbox', { name: 'Name' }).fill('Ilse');
  await setUp.getByRole('textbox', { name: 'Skills' }).fill('Riding (expert), Lore (old)');
  await setUp.getByRole('button', { name: 'Close' }).click();
  await expect(app.editor).toBeFocused();
  await expect(page.getByRole('list', { name: 'Skills' }), 'closing keeps what was typed').toContainText(
    /Riding\s*Expert[^]*7,000 of[^]*Lore \(old\)\s*Novice/,
  );

  await app.dice(2, 4, 3);
  await page.keyboard.press('ControlOrMeta+j');
  await fillAndEnter(page, 'Swimming', '2');
  await expect(app.editor).toContainText(/needs 6[^]*Success/);
  await expect(page.getByRole('listitem', { name: 'Swimming' })).toContainText('6 of 1,000 XP');

  await app.dice(2, 4, 3);
  await page.keyboard.press('ControlOrMeta+j');
  await page.keyboard.type('5\n');
  await expect(page.getByRole('listitem', { name: 'Swimming' }), 'a digit is the challenge').toContainText('21 of');

  await app.dice(2, 4, 3);
  await page.keyboard.press('ControlOrMeta+j');
  await page.keyboard.type('Swi');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('textbox', { name: 'Skill' })).toHaveValue('Swimming');
  await page.getByRole('textbox', { name: 'Skill' }).clear();
  await fillAndEnter(page, 'Swim', '5');
  await expect(page.getByRole('listitem', { name: 'Swim', exact: true }), 'a new name stands').toContainText('15 of');
});
