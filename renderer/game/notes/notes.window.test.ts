import { expect, test, vi } from 'vitest';
import { USUAL_KINDS } from '#shared/pages/note-kinds.ts';
import { openRig, type Rig } from '../../core/testing/rig.ts';

const NIGHT = 'journal/001 Night.md';
const TEMPLATES = `---
sortes: 1
templates:
  person: |
    Wants {Wants}, aged {2d6}. {Nothing}

    > **Track:** Health → **{d4}**
---
`;

const made = (rig: Rig, name: string) =>
  vi.waitFor(() => {
    expect(rig.notices.join()).toContain(`“${name}”`);
    return rig.saved(`notes/${name}.md`);
  });

test('one key makes a page of the selection or of the name just typed, and the writing goes on', async () => {
  const rig = await openRig({ [NIGHT]: 'They take the road. ' });
  rig.type('Then Brother Odo');
  rig.press('Mod-Alt-p');
  rig.type(' waves.');
  expect(await made(rig, 'Brother Odo')).toBe('');

  rig.core.journal.view.dispatch({ selection: { anchor: 14, head: 19 } });
  rig.press('Mod-Alt-p');
  await made(rig, 'Road');
  expect(rig.text).toBe('They take the [[Road|road]].‸ Then Brother Odo waves.');
  expect(rig.core.journal.view.hasFocus).toBe(true);
});

test('a rolled name becomes a person, whose template is rolled, and who is listed and can be rolled', async () => {
  const rig = await openRig({
    'campaign.md': TEMPLATES,
    'tables/Wants.md': '- gold\n- rest',
    [NIGHT]: 'It is [Marda](#roll "Harbour names (d6): 3").',
  });
  rig.dice(2, 3, 4, 1);
  rig.press('Mod-Alt-p');
  expect(await made(rig, 'Marda')).toMatch(
    /^---\nkind: person\n---\n\nWants \[rest\]\(#roll ".*"\), aged \[7\]\(#roll "2d6: 3 4"\)\. \{Nothing\}\n\n> \*\*Track:\*\* Health → \*\*1\*\*\n\n$/,
  );
  expect([rig.read('People'), rig.notices[0]]).toEqual([
    expect.stringContaining('Marda'),
    expect.stringContaining('“Nothing”'),
  ]);
  rig.core.commands.run('table.roll', 'People');
  await expect.poll(() => rig.text).toMatch(/People.*\[\[Marda\]\]/);
});

test('the same key on a name that has a page gives it a kind of the player’s own, and other names', async () => {
  const rig = await openRig({ 'notes/Petrel.md': '', [NIGHT]: 'They board the Petrel' });
  rig.press('Mod-Alt-p');
  rig.click('Another…');
  rig.fill('New kind', 'Ship');
  rig.fill('Also called', 'the cutter, Old Pet');
  rig.press('Enter');
  await expect.poll(() => rig.read('Ships')).toContain('Petrel');
  expect(await rig.saved('notes/Petrel.md')).toBe('---\nkind: ship\naliases: [the cutter, Old Pet]\n---\n\n');
  expect(rig.core.journal.path).toBe(NIGHT);
});

test('with no name at the cursor, a kind’s command asks for one', async () => {
  const rig = await openRig({ [NIGHT]: 'They ride on. ' });
  rig.core.commands.run('note.make.place');
  rig.type('Harrow\n');
  expect(await made(rig, 'Harrow')).toBe('---\nkind: place\n---\n\n');
  expect(rig.text).toBe('They ride on. ‸');
});

test.each(USUAL_KINDS)('an empty %s offers details to roll, in a campaign with no template', async (kind) => {
  const rig = await openRig({ 'notes/Marda.md': `---\nkind: ${kind}\n---\n`, [NIGHT]: 'Rain.' });
  await rig.core.journal.open('notes/Marda.md');
  await vi.waitFor(() => rig.click('Roll its details'));
  await expect.poll(() => rig.text, { timeout: 20_000 }).toMatch(/^- .*#roll[^]*‸$/m);
  expect([rig.text.includes('{'), rig.notices]).toEqual([false, []]);
});
