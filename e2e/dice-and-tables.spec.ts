import { expect, test } from './app.ts';

const ENTRY = 'journal/001 Night.md';

const HARBOUR = `## Boat

- skiff
- cog from [[The Quay]]

## Spiral

- {Spiral}
`;

test('a player rolls dice in a sentence, on a line, by hand and by formula', async ({ app }) => {
  const page = await app.start({ [ENTRY]: 'She counts ' });
  const { keyboard } = page;
  const form = page.getByRole('form', { name: 'Dice' });
  const entry = app.expectFile(ENTRY);
  const pick = async (action: string) => {
    await keyboard.press('ControlOrMeta+m');
    await page.getByRole('menuitem', { name: action }).click();
  };

  await app.dice(4, 3);
  await keyboard.type('{2d6-1\n coins.');
  await entry.toContain('She counts [6](#roll "2d6-1: 4 3") coins.');

  const ten = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  await app.dice(...ten);
  await keyboard.type(`${' and {d10\n'.repeat(10)}.`);
  await entry.toContain(`coins.${ten.map((face) => ` and [${face}](#roll "d10: ${face}")`).join('')}.`);

  await keyboard.press('ControlOrMeta+d');
  await keyboard.type('1d8, 5000d4');
  await expect(form.getByRole('textbox', { name: 'Dice' })).toHaveAccessibleDescription(/at most 1,000 dice/);
  await expect(form.locator('mark')).toHaveText('5000d4');
  await form.getByRole('textbox', { name: 'Dice' }).fill('1d8, 4d6kh3');
  await form.getByText('Real dice').click();
  await form.getByRole('textbox', { name: 'Faces' }).fill('7 1 5');
  await keyboard.press('Enter');
  await expect(form.getByRole('alert')).toContainText('a d6 is next');
  await app.expectAccessible();
  await keyboard.type(' 3 6\n');
  await entry.toMatch(/1d8 \(7\) → \*\*7\*\*.*\n\n.*4d6kh3 \(1 5 3 6\) → \*\*14\*\*/);
  await expect(page.getByRole('img', { name: 'Dice: 1 dropped, 5, 3, 6' })).toBeVisible();

  await app.dice(2, 2, 2, 2);
  await pick('Reroll');
  await pick('Overrule…');
  await expect(page.getByRole('textbox', { name: 'Result' })).toBeFocused();
  await keyboard.type('18\n');
  await pick('Edit…');
  await form.getByRole('textbox', { name: 'For' }).fill('Strength');
  await keyboard.press('Enter');
  await entry.toContain('> **Roll:** Strength (4d6kh3: 2 2 2 2) → ~~6~~ **18**');

  await keyboard.press('ControlOrMeta+d');
  await keyboard.type('d20+2');
  await form.getByText('Formula', { exact: true }).click();
  await expect(form.getByRole('list', { name: 'Working' })).toHaveText('⌊(10.5 × 1 + 0) mod 20⌋ + 1 = 11');
  await keyboard.press('Enter');
  await keyboard.press('ControlOrMeta+d');
  await keyboard.type('d8');
  await form.getByText('Formula', { exact: true }).click();
  await keyboard.press('Enter');
  await entry.toContain('d8 (6; formula x=11 p=20) → **6**');

  await pick('Show the working');
  await expect(page.getByRole('list', { name: 'Working' })).toHaveText('⌊(4.5 × 11 + 20) mod 8⌋ + 1 = 6');
  await keyboard.press('Escape');
  await pick('Show the odds');
  await expect(page.getByRole('list', { name: 'd8' }).getByRole('listitem')).toHaveCount(8);
  await keyboard.press('Escape');

  await keyboard.press('ControlOrMeta+z');
  await keyboard.press('ControlOrMeta+,');
  await page.getByRole('tab', { name: 'Dice and tables' }).click();
  await expect(page.getByRole('dialog')).toContainText('Now x = 11 and p = 20.');
  await expect(page.getByRole('dialog')).toContainText('Shawn Tomkin');
  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(page.getByRole('dialog')).toContainText('Now x = 1 and p = 0.');
  await page.getByRole('tab', { name: 'Campaign' }).click();
  await page.getByRole('checkbox', { name: 'I roll real dice' }).check();
  await app.expectFile('campaign.md').toContain('real: true');
  await keyboard.press('Escape');
  await keyboard.type('Then {d66\n6 3\n');
  await entry.toContain('Then [63](#roll "d66: 6 3")');
  await keyboard.type(' ');
  await keyboard.press('ControlOrMeta+.');
  await keyboard.type('1 1\n');
  await entry.toContain(' [Scheme Risk](#roll "Inspire; Action, d100: 1; Theme, d100: 1")');
});

test('a player brings dice from Roll20 and Foundry', async ({ app }) => {
  const page = await app.start({ [ENTRY]: 'It bites for ' });
  const { keyboard } = page;
  const form = page.getByRole('form', { name: 'Dice' });
  const entry = app.expectFile(ENTRY);

  await app.dice(1, 4, 5, 5);
  await keyboard.type('{2d6min2+1 # damage\n');
  await entry.toContain('for [7](#roll "2d6min2+1 # damage: 1 4")');
  await keyboard.press('ControlOrMeta+m');
  await page.getByRole('menuitem', { name: 'Reroll' }).click();
  await entry.toContain('for [11](#roll "2d6min2+1 # damage: 5 5")');

  await keyboard.type('.');
  await keyboard.press('ControlOrMeta+d');
  await keyboard.type('3d10ro2>6f1 # to flee');
  await expect(form.getByRole('textbox', { name: 'Dice' })).toHaveAccessibleDescription(
    /2 once. Counts each 6 or more/,
  );
  await form.getByText('Real dice').click();
  await form.getByRole('textbox', { name: 'Faces' }).fill('2 6 1 0');
  await keyboard.press('Enter');
  await entry.toContain('> **Roll:** to flee (3d10ro2>=6f1: 2 6 1 10) → **1**');
  await expect(page.getByRole('img', { name: 'Dice: 2 dropped, 6, 1 failed, 10' })).toBeVisible();
  await keyboard.press('ControlOrMeta+m');
  await page.getByRole('menuitem', { name: 'Show the odds' }).click();
  await expect(page.getByRole('list', { name: '3d10ro2>=6f1' }).getByRole('listitem')).toHaveCount(7);
  await expect(page.getByRole('dialog')).toContainText('1 roll in this campaign');
  await keyboard.press('Escape');

  await keyboard.press('ControlOrMeta+Home');
  await keyboard.type('Now ');
  await keyboard.press('ControlOrMeta+z');
  await keyboard.press('ControlOrMeta+Shift+Z');
  await entry.toContain('Now It bites for [11](#roll "2d6min2+1 # damage: 5 5").');
  await app.restart();
  await expect(app.editor, 'an edit of the line, undo, redo and a restart roll nothing again').toContainText('for 11.');
});

test('a player rolls tables, is inspired, and finds out what interrupts', async ({ app }) => {
  const page = await app.start({
    [ENTRY]: '> **Thread:** Find the bell\n\nShe boards a ',
    'tables/Harbour.md': HARBOUR,
    'notes/The Quay.md': 'Wet stone.',
  });
  const { keyboard } = page;
  const entry = app.expectFile(ENTRY);

  // The tables are not loaded yet, and the typing does not wait for them.
  await app.dice(2, 1);
  await keyboard.type('{boa\n, not a {boa\n.');
  await entry.toContain('a [cog from [[The Quay]]](#roll "Boat, d2: 2"), not a [skiff](#roll "Boat, d2: 1").');

  await app.dice(2);
  await keyboard.press('ControlOrMeta+m');
  await page.getByRole('menuitem', { name: 'Reroll' }).click();
  await entry.toContain('not a [cog from [[The Quay]]](#roll "Boat, d2: 2").');

  app.write('tables/Birds.md', '- gull');
  await keyboard.press('ControlOrMeta+Shift+D');
  await expect(page.getByRole('listbox', { name: 'Tables' })).toContainText('Birds');
  await keyboard.press('Escape');

  await keyboard.type(' {spir');
  await expect(page.getByRole('option').first()).toContainText('Spiral');
  await keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('“Spiral” is a loop');

  await app.dice(1, 1);
  await keyboard.type('}.');
  await keyboard.press('ControlOrMeta+.');
  await entry.toContain('> **Table:** Inspire (Action, d100: 1; Theme, d100: 1) → **Scheme Risk**');

  await keyboard.press('ControlOrMeta+Shift+D');
  await keyboard.type('open thr');
  await expect(page.getByRole('option', { selected: true })).toContainText('Open threads');
  await app.expectAccessible();
  await keyboard.press('Enter');
  await entry.toContain('> **Table:** Open threads → **Find the bell**');

  await app.dice(2, 1, 2);
  await keyboard.insertText('> **Oracle:** Is she alone? (4d6, likely: 4 4 4 4) → **Complete Interrupt**\n\n');
  await page.getByRole('button', { name: 'What interrupts?' }).click();
  await entry.toMatch(/Complete Interrupt.*\n\n> \*\*Table:\*\* Interrupt .* → \*\*Clash Risk: \[\[The Quay\]\]\*\*/);

  await app.editor.getByText('The Quay').first().click();
  await expect(app.editor).toHaveText('Wet stone.');
});

test('a player imports tables, mends one while trying it out, and shares it', async ({ app }) => {
  const page = await app.start({ [ENTRY]: '' });
  const { keyboard } = page;
  const dialog = page.getByRole('dialog', { name: 'Import tables' });
  const bench = page.getByRole('region', { name: 'Test this table' });

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Roll;Result\r\n1-3;Tar\r\n4-6;Eels\r\n'], 'Cargo.csv'));
    return transfer;
  });
  await app.editor.dispatchEvent('drop', { dataTransfer });
  await expect(dialog.getByRole('table', { name: 'Cargo' })).toContainText('4–6Eels');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'Old.csv', mimeType: 'text/csv', buffer: Buffer.from('1,Île', 'latin1') });
  await expect(dialog.getByRole('alert')).toContainText('Save As and the type “CSV UTF-8');
  await dialog.getByRole('textbox', { name: 'Paste tables' }).fill('d6 Tide\n1–2 Slack, then\nflood\n3–4 Ebb');
  await expect(dialog).toContainText('No row has 5–6');
  await app.expectAccessible();
  await dialog.getByRole('button', { name: 'Import 2 tables' }).click();
  await app.expectFile('tables/Tide.md').toContain('| 1–2 | Slack, then flood |');

  await page.getByRole('navigation').getByText('Tide').click();
  await expect(bench).toContainText('No row has 5–6');
  await app.dice(6, 1);
  await keyboard.type('| 5-6 | A wave of {carg');
  await expect(page.getByRole('option').first()).toContainText('Cargo');
  await keyboard.press('Enter');
  await keyboard.press('Alt+Enter');
  await expect(bench.getByRole('status')).toContainText('A wave of Tar');
  await expect(bench).toContainText('No gaps or overlaps');
  await app.expectFile('tables/Tide.md').toContain('| 3–4 | Ebb |\n| 5-6 | A wave of {Cargo}');
  await app.expectAccessible();

  await bench.getByRole('button', { name: 'Move to the library' }).click();
  await app.expectFile(`${app.home}/tables/Tide.md`).toContain('A wave of');
  await page.getByRole('navigation').getByText('Night').click();
  await keyboard.press('ControlOrMeta+Shift+D');
  await keyboard.type('tide');
  await expect(page.getByRole('option', { selected: true })).toContainText('Library');
  await app.dice(3);
  await keyboard.press('Enter');
  await app.expectFile(ENTRY).toContain('> **Table:** Tide (d6: 3) → **Ebb**');

  await keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill('New table in the library');
  await page.getByRole('option', { name: 'New table in the library' }).first().click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Gulls');
  await keyboard.press('Enter');
  await expect(bench.getByRole('button', { name: 'Move to this campaign' })).toBeVisible();
  await keyboard.type('herring gull');
  await bench.getByRole('button', { name: 'Test roll' }).click();
  await expect(bench.getByRole('status')).toContainText('herring gull');

  // On a link, the key of the test roll follows it.
  await app.editor.focus();
  await keyboard.insertText(' at [[Night]]');
  await keyboard.press('Alt+Enter');
  await expect(page.getByRole('heading', { name: 'Night', level: 1 })).toBeVisible();

  await page.getByRole('navigation').getByText('Tide').click();
  await expect(page.getByRole('heading', { name: 'Tide', level: 1 })).toBeVisible();
  await keyboard.press('F2');
  await keyboard.type('Waters\n');
  await app.expectFile(`${app.home}/tables/Waters.md`).toContain('aliases');
  await page.getByRole('navigation').getByText('Gulls').click();
  await expect(page.getByRole('heading', { name: 'Gulls', level: 1 })).toBeVisible();
  await keyboard.insertText(' on the {Tide} ');
  await app.dice(3);
  await keyboard.press('Alt+Enter');
  await expect(bench.getByRole('status'), 'a renamed table answers to its old name').toContainText('on the Ebb');
});

test('a player corrects an import from the keyboard, and rolls it with a modifier', async ({ app }) => {
  const page = await app.start({ [ENTRY]: '' });
  const { keyboard } = page;
  const dialog = page.getByRole('dialog', { name: 'Import tables' });
  const rows = dialog.getByRole('row');

  await keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill('Import tables');
  await page.getByRole('option', { name: 'Import tables' }).first().click();
  await dialog.getByRole('textbox', { name: 'Paste tables' }).fill('Ware\tCost\tWeight\nRope\t5\t3\nLamp\t9\t1');
  await expect(dialog).toContainText('Column 3 (“Weight”) could be each row’s chance');
  await dialog.getByRole('checkbox', { name: 'First row is a heading' }).press('Space');
  await expect(rows).toHaveCount(3);
  await keyboard.press('Space');
  await keyboard.press('Shift+Tab');
  await keyboard.press('ArrowUp');
  await expect(rows).toHaveText([/1–3\s*Rope, 5/, /4\s*Lamp, 9/]);
  await expect(dialog).not.toContainText('could be');

  for (const key of ['Tab', 'Tab', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await expect(dialog.getByRole('textbox', { name: 'Ware' })).toBeFocused();
  await keyboard.type('oops');
  await keyboard.press('Escape');
  await expect(dialog.getByRole('button', { name: 'Lamp, 9' })).toBeFocused();
  await keyboard.press('Enter');
  await dialog.getByRole('textbox', { name: 'Ware' }).fill('[Wick](https://example.org/Wick_(lamp))');
  await app.expectAccessible();
  await keyboard.press('Enter');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Stall');
  await expect(rows.last()).toContainText('Wick, 9');
  await dialog.getByRole('button', { name: 'Import 1 table' }).click();
  await app.expectFile('tables/Stall.md').toContain('| 1–3 | Rope | 5 |');

  await app.editor.focus();
  await app.dice(3, 2, 5);
  await keyboard.type('She buys {stal+1');
  await expect(page.getByRole('option').first()).toContainText('Stall+1');
  await keyboard.press('Enter');
  await app.expectFile(ENTRY).toContain('She buys [Wick, 9](#roll "Stall, d4+1: 3")');
  await keyboard.press('ControlOrMeta+m');
  await page.getByRole('menuitem', { name: 'Reroll' }).click();
  await app.expectFile(ENTRY).toContain('[Rope, 5](#roll "Stall, d4+1: 2")');

  await keyboard.type('. Ambush!{d6\n.');
  await app.expectFile(ENTRY).toContain('Ambush\\![5](#roll "d6: 5").');
  await expect(app.editor).toContainText('Ambush!5');
});

test('a player reads the odds beside the campaign’s own rolls', async ({ app }) => {
  const page = await app.start({
    'characters/Ilse.md': '',
    [ENTRY]: [
      '> **Oracle:** Is it guarded? (4d6, likely: 2 3 5 6) → **Yes**',
      '> **Oracle:** Does it give? (d100, unlikely +10: 37 = 47) → **Yes, but**',
      '> **Check:** [[Ilse]]: Sailing (Journeyman 2d8, needs 10: 5 4 = 9) → **Near miss**',
      'She counts [7](#roll "2d6: 4 3") coins.',
    ].join('\n\n'),
  });
  const chart = (name: string) => page.getByRole('list', { name, exact: true });
  const choose = (text: string) => page.getByRole('dialog').getByText(text, { exact: true }).click();

  await page.getByRole('button', { name: 'Odds' }).click();
  await expect(chart('Likely')).toContainText('Yes: 48.6%, rolled 1 time');
  await app.expectAccessible();
  await choose('Advantage');
  await expect(chart('Likely')).toContainText('Yes: 54.1%');

  await choose('d100 Oracle');
  await choose('Unlikely');
  await expect(chart('10 towards No')).toContainText('Yes, and: 5%');
  await expect(chart('This campaign')).toContainText('Yes, but: 15%, rolled 1 time');

  await choose('Skills');
  await expect(chart('Outcomes')).toContainText('Near miss: 12.5%, rolled 1 time');
  await choose('+2');
  await expect(page.getByRole('dialog')).toContainText('needs 12 or more');

  await choose('Any dice');
  await expect(chart('2d6')).toContainText('7: 16.7%, rolled 1 time');
  await page.getByRole('textbox', { name: 'Dice' }).fill('d66');
  await expect(chart('d66').getByRole('listitem')).toHaveCount(36);
});

test('the command line rolls dice and reads tables', async ({ app }) => {
  const rolled = await app.cli('roll', '2d6', '-', '1,', 'd66', '--faces', '4,3,6,3', '--json');
  expect(JSON.parse(rolled.stdout)).toEqual([
    { expression: '2d6-1', faces: [4, 3], total: 6 },
    { expression: 'd66', faces: [6, 3], total: 63 },
  ]);
  expect((await app.cli('roll', 'd20+2', 'd8', '--formula')).stdout).toMatch(/\*\*13\*\*[^]*x=11 p=20\) → \*\*6\*\*/);
  const labelled = await app.cli('roll', '2d6ro<2', '#', 'wolf', 'damage', '--faces', '2,1,5', '--json');
  expect(JSON.parse(labelled.stdout)).toEqual([
    { expression: '2d6ro<=2', faces: [2, 1, 5], total: 6, label: 'wolf damage' },
  ]);
  expect(await app.cli('roll', '2d6+?')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('2d6+?\n      ^'),
  });

  app.write('Inns.csv', 'Tavern\nThe Cod\nThe Oar');
  expect((await app.cli('tables', app.path('Inns.csv'))).stdout).toMatch(/First row: a result\n +Assumed: .*“Tavern”/);

  app.write('Harbour.md', HARBOUR);
  expect(JSON.parse((await app.cli('tables', app.path('Harbour.md'), '--json')).stdout)).toMatchObject([
    { name: 'Boat', dice: 'd2', rows: [{ min: 1, max: 1, text: 'skiff' }, { min: 2 }], problems: [] },
    { name: 'Spiral', problems: [expect.stringContaining('loop')] },
  ]);
});
