import { expect, test } from './app.ts';

const ENTRY = 'journal/001 The yard.md';

test('a scene is played with no dice, and still reads when its systems are switched off', async ({ app }) => {
  const page = await app.start({
    'characters/Synthia.md': '> **Fact:** Strong (2)\n\n> **Fact:** A bad knee\n\n> **Skill:** Climbing → **Expert**\n',
    'characters/Tam.md': '',
    [ENTRY]: '## Action: The yard\n\nA high wall.\n\n> **Thread:** Get inside\n\n',
  });
  const { keyboard } = page;
  const enter = async (...lines: string[]) => {
    for (const line of lines) {
      await keyboard.insertText(line);
      await keyboard.press('Enter');
    }
  };
  const slash = async (word: string, title: string) => {
    await keyboard.type(`/${word}`);
    await page.getByRole('option', { name: title }).click();
  };
  const fromMenu = async (item: string) => {
    await keyboard.press('ControlOrMeta+m');
    await page.getByRole('menuitem', { name: item }).click();
  };
  const task = page.getByRole('form', { name: 'Task' });
  const threads = page.getByRole('region', { name: 'Threads' });
  await expect(threads).toContainText('Get inside');

  await test.step('yes or no by reason, overruled', async () => {
    await keyboard.insertText('She listens. Are there dogs? ');
    await slash('reason', 'Yes or no by reason');
    await page.getByRole('checkbox', { name: 'It fits the world' }).check();
    await keyboard.press('Enter');
    await fromMenu('Overrule: No');
    await app
      .expectFile(ENTRY)
      .toContain('She listens.\n\n> **Reason:** Are there dogs? (fits the world) → ~~Yes~~ **No**');
  });

  await test.step('a task, with a helper, a flaw and a difficulty', async () => {
    await keyboard.press('ControlOrMeta+Shift+K');
    await keyboard.insertText('Cross the yard');
    await keyboard.press('Tab');
    await enter('time', 'subtle', 'a torn coat');
    await task.getByRole('textbox', { name: 'Arguments for' }).focus();
    await enter('str', 'she grew up here');
    await task.getByText('Helpers, flaws and difficulty').click();
    await task.getByRole('button', { name: 'Tam' }).click();
    await task.getByRole('textbox', { name: 'Flaws' }).focus();
    await enter('knee');
    await task.getByRole('radio', { name: 'A third' }).check();
    await expect(task.getByRole('status')).toHaveText('2 Points · must avoid 1 · it succeeds');
    await keyboard.press('Enter');
    await expect(task.getByRole('alert')).toContainText('2 Points still to spend');
    await app.expectAccessible();
    for (const key of ['Space', 'Tab', 'Space', 'Enter']) await keyboard.press(key);
    await app
      .expectFile(ENTRY)
      .toContain(
        '> **Task:** [[Synthia]]: Cross the yard (Points: Strong, she grew up here; helped by: [[Tam]]; flaws: A bad knee; difficulty: a third; avoided: it takes time, it is not subtle; happens to [[Synthia]] and [[Tam]]: a torn coat) → **Success**',
      );
  });

  await test.step('it is edited, and a consequence becomes a Fact', async () => {
    await fromMenu('Edit');
    await task.getByRole('radio', { name: 'All' }).check();
    await keyboard.press('Enter');
    await app.expectFile(ENTRY).toMatch(/difficulty: all;.*a torn coat\) → \*\*Failure\*\*/);
    await fromMenu('Make a Fact');
    await page.getByRole('radio', { name: 'Tam' }).check();
    await keyboard.press('Enter');
    await app.expectFile(ENTRY).toContain('> **Fact:** [[Tam]]: A torn coat');
  });

  await test.step('Sparks show only the word before', async () => {
    const sparks = page.getByRole('form', { name: 'Sparks' });
    await keyboard.press('ControlOrMeta+End');
    await slash('sparks', 'Sparks');
    await keyboard.insertText('What does the porter want?');
    await sparks.getByRole('radio', { name: 'Fire' }).check();
    await keyboard.press('Enter');
    await enter('ash', 'grey');
    await expect(sparks).toContainText('grey brings to mind');
    await expect(sparks).not.toContainText('ash');
    await enter('wolf', 'hunger', 'debt');
    await app
      .expectFile(ENTRY)
      .toContain('> **Sparks:** What does the porter want? (Fire: ash, grey, wolf, hunger, debt) → **debt**');
  });

  await test.step('a clock and a thread are kept from the keyboard', async () => {
    await slash('clock', 'Start a clock');
    await enter('The dogs wake');
    await slash('tick', 'Tick a clock');
    for (const key of ['Tab', 'ArrowRight', 'Enter']) await keyboard.press(key);
    await expect(threads).toContainText('2 of 6');
    await keyboard.press('ControlOrMeta+Home');
    await keyboard.press('ControlOrMeta+k');
    await keyboard.insertText('Resolve or drop');
    await page.getByRole('option', { name: 'Resolve or drop a thread' }).click();
    await page.getByRole('form', { name: 'Close a thread' }).getByRole('combobox').press('Enter');
    await app.expectFile(ENTRY).toMatch(/now 2 of 6.*\n\n> \*\*Thread:\*\* Get inside → \*\*Resolved/);
  });

  await test.step('switched off, the systems leave the interface and their marks stay', async () => {
    const gone = [
      page.getByRole('navigation', { name: 'Beats' }),
      threads,
      page.getByRole('button', { name: 'Task', exact: true }),
    ];
    for (const part of gone) await expect(part).toBeVisible();
    app.write('campaign.md', '---\nsortes: 1\nsystems:\n  beats: off\n  threads: off\n  diceless: off\n---\n');
    for (const part of gone) await expect(part).toBeHidden();
    await expect(app.editor).toContainText(/Task:\s*Synthia: Cross the yard/);
    await expect(app.editor).not.toContainText('**');
    await expect(app.editor).toContainText(/New thread: Get inside/);

    app.write('campaign.md', '---\nsortes: 1\n---\n');
    await expect(threads).toContainText('1 closed');
  });
});

test('a click on Resolve takes the words that are half typed, though they move the button', async ({ app }) => {
  const page = await app.start({ [ENTRY]: '' });
  await expect(app.editor).toBeFocused();
  await page.keyboard.press('ControlOrMeta+Shift+K');
  await page.getByRole('textbox', { name: 'The task' }).fill('Climb');
  await page.getByRole('textbox', { name: 'Could go wrong' }).fill('a fall');
  await page.getByRole('textbox', { name: 'Arguments for' }).fill('a rope');
  await page.getByRole('button', { name: 'Resolve' }).click();
  await app.expectFile(ENTRY).toContain('Climb (Points: a rope; avoided: a fall)');
});
