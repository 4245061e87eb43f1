import type { Locator } from '@playwright/test';
import { expect, test } from './app.ts';

const ENTRY = 'journal/001 Night.md';
const MARK = '> **Thread:** Cross the river <!-- 2027-01-02T20:14:05.120Z -->';
const FRONT = '---\ntags: [night]\n---\n';
const DOT = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

function handImage(editor: Locator, way: 'paste' | 'drop', name: string) {
  return editor.evaluate(
    (content, { way, name, DOT }) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(DOT), (byte) => byte.charCodeAt(0))], name));
      const { x, y } = content.lastElementChild!.getBoundingClientRect();
      const common = { bubbles: true, cancelable: true };
      content.dispatchEvent(
        way === 'paste'
          ? new ClipboardEvent(way, { ...common, clipboardData: data })
          : new DragEvent(way, { ...common, dataTransfer: data, clientX: x + 2, clientY: y + 2 }),
      );
    },
    { way, name, DOT },
  );
}

test('a page is written with markdown, which shows only at the cursor', async ({ app }) => {
  const page = await app.start({ [ENTRY]: FRONT });
  const { editor } = app;
  /** Types words, and presses the keys that are given in angle brackets. */
  const type = async (keys: string) => {
    for (const [index, part] of keys.split(/<(.+?)>/).entries()) {
      await (index % 2 ? page.keyboard.press(part.replace('Mod', 'ControlOrMeta')) : page.keyboard.type(part));
    }
  };

  await test.step('prose, lists and a table, from the keyboard', async () => {
    await type('<Backspace>x<Mod+a><Backspace># Gear\n\nA <Mod+b>dry<Mod+b> <Mod+i>rope<Mod+i>.\n\n');
    await type('1. Hook\n<Tab>Barb\n<Shift+Tab>Line\n\nOil<Mod+Shift+L>\n\n');
    await type('| d6 | Sky |\n|-|-|\n1<Tab>Fog<Tab>2<Tab>Rain<ArrowUp>!<ArrowDown>\n\nDone');
    const written = '# Gear\n\nA **dry** *rope*.\n\n1. Hook\n   1. Barb\n2. Line\n\n- [ ] Oil\n\n';
    await app.expectFile(ENTRY).toBe(`${FRONT}${written}| d6 | Sky |\n|-|-|\n| 1 | Fog! |\n| 2 | Rain |\n\nDone`);
    await expect(editor).toContainText('GearA dry rope.');
    await editor.getByText('dry').click();
    await expect(editor).toContainText('A **dry** rope.');
    await editor.getByRole('checkbox', { name: 'Oil' }).click();
    await app.expectFile(ENTRY).toContain('- [x] Oil');
    await type('<Tab>');
    await expect(editor).not.toBeFocused();
    await editor.getByText('Barb').click();
    await type('<End><Shift+ArrowLeft>==');
    await app.expectFile(ENTRY).toContain('   1. Bar==b==');
  });

  await test.step('front matter unfolds when asked', async () => {
    await expect(editor).not.toContainText('tags');
    await editor.getByRole('button', { name: 'Properties' }).click();
    await type('<ArrowLeft>, rain<Mod+End>');
    await app.expectFile(ENTRY).toContain('tags: [night, rain]');
    await expect(editor).not.toContainText('tags');
  });

  await test.step('images are stored in the campaign and shown', async () => {
    await handImage(editor, 'paste', 'old map.png');
    await expect(editor.getByRole('img', { name: 'old map.png' })).toHaveJSProperty('naturalWidth', 1);
    await handImage(editor, 'drop', 'door.png');
    await app.expectFile(ENTRY).toContain('Done\n\n![](../images/old%20map.png)\n\n![](../images/door.png)\n');
    expect(app.list('images')).toEqual(['door.png', 'old map.png']);
    await handImage(editor, 'paste', 'song.mp3');
    await expect(page.getByRole('alert').filter({ hasText: 'song.mp3' })).toBeVisible();
  });

  await test.step('formatted text arrives as markdown, and one undo makes it plain', async () => {
    await editor.evaluate((content) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'A cold night');
      clipboardData.setData('text/html', '<p>A <b>cold</b> night</p>');
      content.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, cancelable: true, clipboardData }));
    });
    await app.expectFile(ENTRY).toContain('A **cold** night');
    await type('<Mod+z>');
    await app.expectFile(ENTRY).toContain('A cold night');
    await type('<Mod+z>');
  });

  await test.step('what other tools wrote is readable, and nothing is fetched for it', async () => {
    const requested: string[] = [];
    page.on('request', (request) => requested.push(request.url()));
    const mechanics = '```iron-vault-mechanics\nmeter "health" from=4 to=3\n```';
    const foreign = `![[door.png|Gate]] ![Far](https://far.invalid/a.png) [a site](https://far.invalid/)`;
    await page.keyboard.insertText(
      `${foreign}\n\n> [!tip] Mind\n\n${mechanics}\n\n${MARK}\n\n\`\`\`\n\nThe **river**, the river.\n`,
    );
    await expect(editor.getByRole('img', { name: 'Gate' })).toHaveJSProperty('naturalWidth', 1);
    await expect(editor).toContainText('health → 4 to 3');
    await expect(editor).toContainText('```The river, the river.');
    await expect(editor).toContainText('outside the campaign: Far');
    expect(requested.filter((url) => url.includes('far.invalid'))).toEqual([]);
  });

  const { electron } = app.running;
  if (electron) {
    const opened = await electron.evaluateHandle(({ shell }) => {
      const urls: string[] = [];
      shell.openExternal = async (url) => void urls.push(url);
      return urls;
    });
    await editor.getByRole('link', { name: 'a site' }).click();
    await expect.poll(() => opened.jsonValue()).toEqual(['https://far.invalid/']);
  }

  await test.step('replacing spares the marks, and is undone in one step', async () => {
    const bar = page.getByRole('search', { name: 'Find in this page' });
    await type('<Mod+h>river');
    await expect(bar).toContainText('1 of 3');
    await type('\n');
    await expect(bar).toContainText('2 of 3');
    await type('<Tab>sea\n<Mod+Enter>');
    await expect(bar).toContainText('Replaced 1. Left 1 match in marks.');
    await app.expectFile(ENTRY).toContain(`${MARK}\n\n\`\`\`\n\nThe **sea**, the sea.`);
    await app.expectAccessible();
    await type('<Escape><Mod+z>');
    await app.expectFile(ENTRY).toContain('The **sea**, the river.');
  });
});

test('dead keys and Japanese composition survive beside marks and drawn syntax', async ({ app }) => {
  const table = '| a | b |\n|-|-|\n|  |  |';
  const page = await app.start({ [ENTRY]: `${table}\n\n- \n\n**bold** [7](#roll "2d6: 4 3")\n\n${MARK}\n` });
  const devtools = await page.context().newCDPSession(page);
  const compose = async (steps: string[], text: string) => {
    for (const step of steps) {
      await devtools.send('Input.imeSetComposition', {
        text: step,
        selectionStart: step.length,
        selectionEnd: step.length,
      });
      await expect(app.editor).toContainText(step);
    }
    await devtools.send('Input.insertText', { text });
  };
  const japanese = () => compose(['k', 'か', 'かn', 'かね'], '鐘');

  await japanese();
  await compose(['´'], 'é');
  await compose(['`'], '`');
  await page.keyboard.type('x');
  await compose(['`'], '`');
  await page.keyboard.type(' ');
  await expect(app.editor).toContainText('鐘éx');

  await app.editor.getByText('bold').click();
  await page.keyboard.press('End');
  await japanese();
  await page.keyboard.press('Home');
  await compose(['¨'], 'ü');
  await app.editor.getByText('•').click({ position: { x: 200, y: 8 }, force: true });
  await japanese();
  await app.editor.getByText('| b |').click();
  await page.keyboard.press('Tab');
  await japanese();

  await app
    .expectFile(ENTRY)
    .toBe(`| a | b |\n|-|-|\n| 鐘 |  |\n\n- 鐘\n\nü**bold** [7](#roll "2d6: 4 3")鐘\n\n${MARK}\n\n鐘é\`x\` `);
});
