import type { Sortes } from '../harness/sortes.ts';
import type { Shoot } from './take.ts';

/** Makes a character in set-up, swears a vow, and stops at the form of the next move. */
export async function playStarforged(app: Sortes, shoot: Shoot): Promise<void> {
  const page = await app.start();
  const next = () => page.keyboard.press('ControlOrMeta+Enter');
  const openMove = async (name: string) => {
    await page.keyboard.type(`/${name.slice(0, 4).toLowerCase()}`);
    await page.getByRole('option', { selected: true, name }).waitFor();
    await page.keyboard.press('Enter');
    await page.getByRole('form', { name }).waitFor();
  };

  await page.getByRole('button', { name: 'New campaign' }).click();
  await page.keyboard.type('The Silent Relay\n');
  await page.getByRole('radio', { name: /^Starforged/ }).check();
  await next();
  await page.getByRole('radio', { name: /Sun Plague/ }).check();
  await next();
  await page.getByRole('textbox', { name: 'Name' }).fill('Ash');
  await next();
  await page.getByRole('radiogroup', { name: 'Heart' }).getByRole('radio', { name: '3' }).check();
  await next();
  await page.getByRole('textbox', { name: 'Name' }).fill('Vigil');
  await page.getByRole('combobox', { name: 'Asset' }).pressSequentially('ace\nscav\nsprite\n');
  await next();
  await page.getByRole('textbox', { name: /swear/ }).fill('Find my sister');
  await next();
  await page.getByRole('button', { name: 'Begin', exact: true }).click();
  await page.locator('.cm-content:focus').waitFor();

  await page.keyboard.type(
    'The relay has been silent for nine days, and the miners have stopped saying that it will mend itself. ' +
      'Ash lays a hand on the hull. ',
  );
  await openMove('Swear an Iron Vow');
  await app.dice(5, 2, 6);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Momentum +2' }).click();
  await page.getByRole('button', { name: 'New vow…' }).click();
  await page.keyboard.type('Wake the relay\n');
  await page.locator('.cm-content:focus').waitFor();
  await page.keyboard.type('The short way lies through the rings. She takes the ship in with the lights off. ');
  await openMove('Face Danger');
  await shoot('starforged', 'light');
}
