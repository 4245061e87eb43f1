import { expect, test, vi } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const NIGHT = 'journal/001 Night.md';

test('Edit and Save keeps what was typed by hand, though its terms would give something else', async () => {
  const lines = [
    '> **Reason:** Is there a boat? → **Yes**',
    '> **Task:** Climb (avoided: a fall) → **Failure**',
    '> **Sparks:** Who? (Fire: ash, grey) → **wolf**',
    '> **Sparks:** Why? (Air) → **debt**',
  ];
  const rig = await openRig({ [NIGHT]: lines.join('\n\n') });
  for (const line of lines) {
    rig.moveTo(line);
    rig.press('Mod-m');
    await rig.choose('Edit…');
    rig.click(/^Save/);
    expect(rig.core.stage.openForm).toBeNull();
  }
  expect(rig.text.replace('‸', '')).toBe(lines.join('\n\n'));
});

test('nobody is their own helper, and a new name is not taken for a longer one', async () => {
  const rig = await openRig({ [NIGHT]: '', 'characters/Brother Odo.md': '', 'characters/Wrenna.md': '' });
  rig.press('Mod-Shift-k');
  rig.type('Climb');
  rig.fill('Who', 'Wrenna');
  rig.click('Brother Odo');
  rig.fill('Who', 'Brother Odo');
  expect(rig.read('Task')).toContain('Brother Odo is attempting this, and so is no helper.');
  rig.part('Task').querySelector<HTMLElement>('details input')!.focus();
  rig.type('Odo\nWren\n\n');
  expect(rig.text).toContain('[[Brother Odo]]: Climb (helped by: Wren)');
});

test('a click on the chip that the typed words lead to picks it', async () => {
  const rig = await openRig({ [NIGHT]: '' });
  rig.press('Mod-Shift-k');
  rig.type('Climb');
  rig.fill('Could go wrong', 'subt');
  rig.click('it is not subtle');
  rig.fill('Could go wrong', 'a torn coat');
  rig.click(/^Resolve/);
  expect(rig.text).toContain('Climb (happens: it is not subtle, a torn coat)');
});

test('Sparks are typed blind, stepped back through, and edited whole', async () => {
  const rig = await openRig({ [NIGHT]: 'Who rang for [[Odo]]?' });
  rig.core.commands.run('sparks.strike');
  await vi.waitFor(() => expect(rig.part('Sparks').querySelector('[data-link]')?.textContent).toBe('Odo'));
  rig.click('Fire');
  rig.control('Next word').focus();
  rig.type('ash\ngrey\n');
  expect(rig.read('Sparks')).not.toContain('ash');
  rig.press('Backspace');
  expect(rig.control('Next word')).toHaveProperty('value', 'grey');
  rig.type('\nwolf\npack\ndebt\n');
  expect(rig.text).toContain('Who rang for [[Odo]]? (Fire: ash, grey, wolf, pack, debt) → **debt**');
  rig.press('Mod-m');
  await rig.choose('Edit…');
  rig.click('Water');
  rig.fill('Word 5', 'mule');
  rig.press('Enter');
  expect(rig.text).toContain('(Water: ash, grey, wolf, pack, mule) → **mule**');
});
