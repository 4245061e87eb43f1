import { expect, test } from 'vitest';
import { byTopic, inRuns, itemOf } from './menu-items.ts';

const items = (ids: string) => ids.split(' ').map((id) => ({ id }));

test.each([
  ['Mod-Shift-k', 'CmdOrCtrl+Shift+K'],
  ['Mod--', 'CmdOrCtrl+-'],
  ['Mod-+', 'CmdOrCtrl+Plus'],
  ['Alt-ArrowLeft', 'Alt+Left'],
  ['F6', 'F6'],
])('the key %s is shown as %s, and left to the page', (key, accelerator) => {
  const item = itemOf({ id: 'go', title: 'Go', menu: 'View', key }, () => {});
  expect(item).toMatchObject({ accelerator, registerAccelerator: false });
});

test('play is sorted into topics, with no empty one, and a command of a new system is not lost', () => {
  expect(byTopic(items('tarot.draw inspire oracle.ask dice.roll'))).toEqual([
    { label: 'Oracle', submenu: items('oracle.ask') },
    { label: 'Dice and tables', submenu: items('inspire dice.roll') },
    { id: 'tarot.draw' },
  ]);
});

test('three related commands make a group', () => {
  expect(inRuns(items('a.1 b.1 page.1 page.2 page.3 c.1'))).toEqual(
    ['a.1 b.1', 'page.1 page.2 page.3', 'c.1'].map(items),
  );
});
