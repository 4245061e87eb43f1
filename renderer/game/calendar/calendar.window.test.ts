import { expect, test, vi } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const NIGHT = 'journal/001 Night.md';
const FRONT = '---\nsortes: 1\ncalendar:\n  months: { Thaw: 30, Sowing: 31 }\n---\n';
const BEGUN = { 'campaign.md': FRONT, [NIGHT]: '> **Date:** 3 Thaw 412\n\nRain.' };

test('a campaign shows no date until time passes, and then counts days with no set-up', async () => {
  const rig = await openRig({ [NIGHT]: 'Rain.' });
  expect(() => rig.part('The date')).toThrow();
  rig.press('Mod-u');
  rig.type('3\n');
  expect(rig.text).toBe('Rain.\n\n> **Time passes:** 3 days (now Day 4)\n\n‸');
  expect(rig.read('The date')).toBe('Day 4');
  rig.press('Mod-z');
  expect(() => rig.part('The date')).toThrow();
});

test('a player’s own calendar is made in one form', async () => {
  const rig = await openRig({ [NIGHT]: 'Rain.' });
  rig.core.commands.run('time.date');
  rig.click('My own');
  rig.fill('Months, and their days', 'Thaw 30, Sowing 31');
  rig.fill('Weekdays, if it has any', 'Ash, Oak, Elm');
  rig.fill('Today', 'oak 3 may 412');
  rig.press('Enter');
  await vi.waitFor(() => expect(rig.part('The date', 'form').textContent).toContain('One that is: 1 Thaw 412'));
  rig.fill('Today', 'oak, thaw 3rd 412');
  rig.press('Enter');
  await vi.waitFor(() => expect(rig.read('The date')).toBe('Oak, 3 Thaw 412'));
  expect(await rig.saved('campaign.md')).toContain(
    'calendar: {months: {Thaw: 30, Sowing: 31}, weekdays: [Ash, Oak, Elm]}',
  );
  expect(rig.core.ledger.problems()).toEqual([]);
});

test('what falls due is counted down, gives a notice on its day, and comes round again', async () => {
  const rig = await openRig(BEGUN);
  rig.core.commands.run('time.due');
  rig.type('The tithe');
  rig.fill('When', '6');
  rig.fill('Again every', 'month');
  rig.press('Enter');
  expect(rig.read('The date')).toBe('3 Thaw 412 The tithe falls due in 6 days');
  rig.press('Mod-u');
  rig.type('5\n');
  expect(rig.notices).toEqual([]);
  rig.press('Mod-u');
  expect(rig.read('Let time pass')).toContain('After 5 days it is 13 Thaw 412. Due by then: The tithe.');
  rig.press('Enter');
  expect(rig.notices).toEqual(['“The tithe” falls due.']);
  expect(document.querySelector('header')?.textContent).toContain('Entry 1 · 3 to 13 Thaw 412');
  rig.click('Done');
  expect(rig.text).toContain('> **Due:** The tithe (every month) → **9 Sowing 412**');
  expect(rig.read('Due')).toContain('The tithe in 26 days');
});

test('editing how long passed mends what the later lines say, in one undo step', async () => {
  const lines = '> **Time passes:** 1 day (now 4 Thaw 412)\n\n> **Time passes:** 2 days (now 6 Thaw 412)\n';
  const rig = await openRig({ ...BEGUN, [NIGHT]: `${BEGUN[NIGHT]}\n\n${lines}` });
  rig.moveTo('(now 4 Thaw 412)');
  rig.press('Mod-m');
  await rig.choose('Edit…');
  rig.type('a week\n');
  expect(await rig.saved()).toMatch(/1 week \(now 10 Thaw 412\)[^]*2 days \(now 12 Thaw 412\)/);
  rig.press('Mod-z');
  expect(await rig.saved()).toContain(lines);
});

test('undoing the time that passed takes back the notice, whose button would skip a day that has not come', async () => {
  const rig = await openRig({ ...BEGUN, [NIGHT]: `${BEGUN[NIGHT]}\n\n> **Due:** The tithe → **5 Thaw 412**\n\n` });
  rig.press('Mod-u');
  rig.type('3\n');
  expect(rig.notices).toEqual(['“The tithe” falls due.']);
  rig.press('Mod-z');
  expect(rig.notices).toEqual([]);
});

test('a month that is given a new name has it in every line, and one Undo takes all of that back', async () => {
  const lines = '> **Due:** Thaw fair → **9 Thaw 412**\n\n> **Time passes:** 1 day (now 4 Thaw 412)\n';
  const text = `${BEGUN[NIGHT]}\n\n${lines}`;
  const rig = await openRig({ ...BEGUN, [NIGHT]: text });
  rig.core.commands.run('time.date');
  rig.fill('Months, and their days', 'Melt 30, Sowing 31');
  rig.press('Enter');
  await expect.poll(() => rig.read('The date')).toBe('4 Melt 412 Thaw fair falls due in 5 days');
  expect([await rig.saved(), rig.core.ledger.problems()]).toEqual([text.replaceAll('Thaw 412', 'Melt 412'), []]);
  await vi.waitFor(() => rig.click('Undo'));
  await expect.poll(async () => [await rig.saved(), await rig.saved('campaign.md')]).toEqual([text, FRONT]);
});

test('what a deleted line has changed is no longer said once it is back', async () => {
  const rig = await openRig({ ...BEGUN, [NIGHT]: `${BEGUN[NIGHT]}\n\n> **Time passes:** 1 day\n` });
  rig.moveTo('1 day');
  rig.press('Mod-m');
  await rig.choose('Delete');
  expect(rig.notices).toEqual(['It is now 3 Thaw 412']);
  rig.press('Mod-z');
  expect(rig.notices).toEqual([]);
});

test('deleting a line of time mends the dates below it on its page, in the same step', async () => {
  const lines = '> **Time passes:** 1 day (now 4 Thaw 412)\n\nSleet.\n\n> **Time passes:** 2 days (now 6 Thaw 412)\n';
  const rig = await openRig({ ...BEGUN, [NIGHT]: `${BEGUN[NIGHT]}\n\n${lines}` });
  rig.moveTo('(now 4 Thaw 412)');
  rig.press('Mod-m');
  await rig.choose('Delete');
  expect([rig.text, rig.notices]).toEqual([
    expect.stringContaining('2 days (now 5 Thaw 412)'),
    ['It is now 5 Thaw 412'],
  ]);
  rig.press('Mod-z');
  expect(await rig.saved()).toContain(lines);
});

test('a date of our own calendar chooses it, where the days were only counted', async () => {
  const rig = await openRig({ [NIGHT]: 'Rain.' });
  rig.press('Mod-u');
  rig.type('3\n');
  rig.core.commands.run('time.date');
  rig.type('Day 9');
  expect(rig.control('Count the days')).toHaveProperty('checked', true);
  rig.fill('Today', '');
  rig.type('May 3rd, 1923\n');
  await vi.waitFor(() => expect(rig.read('The date')).toBe('Thursday, 3 May 1923'));
});
