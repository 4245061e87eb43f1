import { expect, test } from './app.ts';

const NIGHT = 'journal/001 Night.md';

test('a second tab follows the first but cannot write, and a tab that loses the host keeps its text', async ({
  app,
}) => {
  const first = await app.start({ [NIGHT]: 'The bell' });
  const second = await first.context().newPage();
  await second.goto(first.url());
  const copy = second.getByRole('textbox', { name: 'Page', exact: true });
  await expect(copy).toContainText('The bell');
  await expect(second.getByText(/another tab/)).toBeVisible();

  await copy.click();
  await second.keyboard.type('intruder');
  await app.editor.pressSequentially(' rang');
  await expect(copy).toHaveText('The bell rang');
  await app.expectFile(NIGHT).toBe('The bell rang');
  await second.close();

  await test.step('a reload is still the tab that writes', async () => {
    await first.reload();
    await app.ready();
    await app.editor.pressSequentially(' twice');
    await app.expectFile(NIGHT).toBe('The bell rang twice');
  });

  await test.step('typing that the host never took stays on screen, and editing stops', async () => {
    if (process.platform !== 'win32') app.running.process.kill('SIGSTOP');
    await app.editor.pressSequentially(' at night');
    app.running.process.kill('SIGKILL');
    await expect(first.getByRole('button', { name: /^Copy/ })).toBeVisible();
    await first.keyboard.type(' and more');
    await expect(app.editor).toHaveText('The bell rang twice at night');
  });

  const { origin } = new URL(first.url());
  await app.kill();
  expect(new URL((await app.restart()).url()).origin).toBe(origin);
});
