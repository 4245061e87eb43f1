import { expect, test, vi } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const NIGHT = 'journal/001 Night.md';
const TABLE = '| d6  | Sky |\n| --- | --- |\n| 1   | Fog |';

test.each([
  [`${TABLE}\n| 2 | Rain |\n\nOn.`, `${TABLE}\n| 2 | Rain |\n\nOn.`],
  ['| a | b |\n| - | - |\n1 | Fog |', '| a | b |\n| - | - |\n| 1 | Fog |'],
  ['| a | b |\n| - | - |\n| | Fog |', '| a | b |\n| - | - |\n| | Fog |'],
  ['- rope\n- oil\nflint\n\nOn.', '- rope\n- oil\n- flint\n\nOn.'],
  ['1. rope\n2. oil\n3. flint', '1. rope\n2. oil\n3. flint'],
  ['- rope\n  - long\n- tarred', '- rope\n  - long\n  - tarred'],
  ['- [ ] rope\n- [x] oil\n[x] flint', '- [ ] rope\n- [x] oil\n- [x] flint'],
  ['> She said\n> no\n> > twice', '> She said\n> no\n> > twice'],
  ['> A list:\n- rope\n> - oil', '> A list:\n> - rope\n> - oil'],
  ['- cold\n-5 at dusk\n**bold** too', '- cold\n- -5 at dusk\n- **bold** too'],
])('typing %j, with the signs that Enter has already written, gives %j', async (typed, text) => {
  const rig = await openRig({ [NIGHT]: '' });
  rig.moveTo(0);
  rig.type(typed);
  expect(rig.text).toBe(`${text}‸`);
});

function paste(clipboard: { files?: File[]; text?: string }) {
  const { files = [], text = '' } = clipboard;
  const clipboardData = { files, types: [], getData: (type) => (type === 'text/plain' ? text : '') };
  document.activeElement!.dispatchEvent(Object.assign(new Event('paste', { bubbles: true }), { clipboardData }));
}

test.each([
  [TABLE, TABLE.replace('Fog', 'Fog![](../images/map.svg)‸')],
  ['- Fog\n- Rain', '- Fog![](../images/map.svg)‸\n- Rain'],
  ['Fog', 'Fog\n\n![](../images/map.svg)\n\n‸'],
])('an image pasted in %j stays in its cell or item', async (before, after) => {
  const rig = await openRig({ [NIGHT]: before });
  rig.moveTo('Fog');
  paste({ files: [new File(['<svg xmlns="http://www.w3.org/2000/svg"/>'], 'map.svg')] });
  await vi.waitFor(() => expect(rig.text).toBe(after));
});

test('lines of prose pasted in a cell stay in it', async () => {
  const rig = await openRig({ [NIGHT]: TABLE });
  rig.moveTo('Fog');
  paste({ text: ', thick\nand cold\n' });
  expect(rig.text).toBe(TABLE.replace('Fog', 'Fog, thick and cold‸'));
});
