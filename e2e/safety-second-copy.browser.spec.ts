import { expect, test } from './app.ts';
import { Sortes } from './harness/sortes.ts';

test('a second copy of the app is turned away from an open campaign', async ({ app, sharedBrowser }) => {
  await app.start({ 'journal/001 Night.md': 'Bell' });
  const second = new Sortes('browser', { browser: sharedBrowser });
  try {
    await expect((await second.launch(app.folder)).getByRole('alert')).toContainText('open in another copy of Sortes');
  } finally {
    await second.dispose();
  }
  await app.editor.pressSequentially(' rings');
  await app.expectFile('journal/001 Night.md').toBe('Bell rings');
});
