import { expect, test } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const ENTRY = 'journal/001 Night.md';
const CHECK = '> **Check:** [[Ilse]]: Locks (Novice 2d12, needs 10: 5 6 = 11) → **Success**';
const XP = '> **XP:** [[Ilse]]: Locks (challenge 6 × d4: 3) → **+18**';
const HARM = '> **Track:** [[Ilse]]: Health (now 2) → **−4**';
const THREAD = '> **Thread:** Bury the dead';
const FACT = '> **Fact:** It is dark';

const open = (...lines: string[]) => openRig({ 'characters/Ilse.md': '', [ENTRY]: lines.join('\n\n') });
const words = (element: Element) => element.textContent.replace(/\s+/g, ' ');
/** What each line of marks says, mark by mark. */
const rows = () =>
  [...document.querySelectorAll('.cm-mark-line')].map((row) =>
    [...row.querySelectorAll('.mark-lead, .mark-small')].map(words),
  );

test('what a roll brought about stands under it, and other bookkeeping shares the next line', async () => {
  await open('She kneels.', CHECK, XP, HARM, THREAD, 'It opens.', FACT);
  expect(rows()).toEqual([
    ['Ilse: Locks', '+18 XP'],
    ['Ilse’s Health −4, now 2', 'New thread: Bury the dead'],
    ['New Fact: It is dark'],
  ]);
});

test('Backspace steps onto one mark of a line and then deletes it alone, and undo brings it back', async () => {
  const rig = await open(HARM, THREAD, FACT, 'End.');
  rig.moveTo(`${THREAD}\n\n`);
  rig.press('Backspace');
  expect(rig.text).toBe(`${HARM}\n\n${THREAD}‸\n\n${FACT}\n\nEnd.`);
  expect(words(document.querySelector('.cm-mark-chosen')!)).toContain('Bury the dead');
  rig.press('Backspace');
  expect(rig.text).toBe(`${HARM}\n\n‸\n\n${FACT}\n\nEnd.`);
  rig.press('Mod-z');
  expect(rows().map((row) => row.length)).toEqual([3]);
});

test('typing on a mark parts its line, and taking the words away joins it again', async () => {
  const rig = await open(HARM, THREAD, 'End.');
  rig.moveTo(HARM);
  rig.type('So');
  expect(rig.text).toBe(`${HARM}\n\nSo‸\n\n${THREAD}\n\nEnd.`);
  expect(rows()).toHaveLength(2);
  for (let times = 0; times < 4; times++) rig.press('Backspace');
  expect(rig.text).toBe(`${HARM}‸\n\n${THREAD}\n\nEnd.`);
  expect(rows()).toHaveLength(1);
});

test('a cursor that is put between two marks has a line to write on', async () => {
  const rig = await open(HARM, THREAD, 'End.');
  rig.moveTo(`${HARM}\n`);
  expect(rows()).toHaveLength(2);
  rig.moveTo('End.');
  expect(rows()).toHaveLength(1);
});

test('a click opens the menu of the very mark that it is on', async () => {
  const rig = await open(HARM, THREAD, FACT, 'End.');
  document.querySelectorAll<HTMLElement>('.mark-small')[1]!.click();
  await rig.choose('Delete');
  expect(await rig.saved()).toBe(`${HARM}\n\n${FACT}\n\nEnd.`);
});

test('a mark with a problem has a line to itself, and a copy says that it is one', async () => {
  const stamped = `${FACT} <!-- 2025-03-07T18:32:54.211Z -->`;
  await open(stamped, HARM, '> **Fact ends:** Never was', THREAD, stamped, 'End.');
  await expect.poll(() => rows().map((row) => row.length)).toEqual([2, 1, 2]);
  expect(document.querySelectorAll('.cm-mark')[4]!.querySelector('.cm-mark-copy')).not.toBeNull();
});

test('a character’s starting marks are folded until the cursor reaches them', async () => {
  const text = 'A thief.\n\n> **Stat:** Wits → **2**\n\n> **Fact:** Strong\n';
  const rig = await openRig({ 'characters/Ilse.md': text, [ENTRY]: '' });
  await rig.core.journal.open('characters/Ilse.md', 'end');
  expect(rows()).toEqual([]);
  rig.click('Starting sheet · 2 marks');
  expect(rows()).toEqual([['Wits is 2', 'New Fact: Strong']]);
  rig.moveTo(text.length);
  expect(rows()).toEqual([]);
  rig.press('Backspace');
  expect(rows()).toHaveLength(1);
  expect(await rig.saved()).toBe(text.trimEnd());
});

test('a roll keeps its offer with small print under it, and a click takes it', async () => {
  const roll =
    '> **Oracle:** Is it cold? (4d6, likely: 2 2 2 5) → **Interrupted No** <!-- 2025-03-07T18:32:54.211Z -->';
  const rig = await open(roll, `${FACT} <!-- 2025-03-07T18:32:54.212Z -->`);
  rig.moveTo(FACT);
  rig.moveTo(0);
  expect(rows()).toEqual([['Is it cold?', 'New Fact: It is dark']]);
  rig.click('What interrupts?');
  await expect.poll(() => rig.text).toContain('**Table:** Interrupt');
});

test('a selection outlines the marks that it holds, and not those that it only touches', async () => {
  const rig = await open(HARM, THREAD, FACT);
  rig.core.journal.view.dispatch({ selection: { anchor: HARM.length, head: HARM.length + THREAD.length + 4 } });
  expect([...document.querySelectorAll('.cm-mark-chosen b')].map(words)).toEqual(['Bury the dead']);
});

test('an input method’s key that has no name steps off a mark before it composes', async () => {
  const rig = await open(HARM, THREAD);
  rig.moveTo(HARM);
  const key = new KeyboardEvent('keydown', { key: 'Unidentified', keyCode: 229, bubbles: true });
  rig.core.journal.view.contentDOM.dispatchEvent(key);
  expect(rig.text).toBe(`${HARM}\n\n‸\n\n${THREAD}`);
});

test('a roll shortens the sentence above it, unless that is private and so the roll alone would publish it', async () => {
  const sentence = 'She kneels at the lock while Pike holds the torch too close';
  const check = `> **Check:** Locks (attempt: ${sentence}) → **Success** <!-- 2025-03-07T18:32:54.211Z -->`;
  await open(`${sentence}.`, check, `%%\n${sentence}.%%`, check.replace('54', '55'));
  expect(rows()).toEqual([['She kneels at the lock…'], [sentence]]);
});
