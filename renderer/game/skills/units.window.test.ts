import { describe, expect, test } from 'vitest';
import { skillSettings } from '#shared/systems/skills/rules/settings.ts';
import { openRig, type Rig } from '../../core/testing/rig.ts';

const FORD = 'journal/001 The ford.md';
const ILSE = `> **Skill:** Riding (starts with 990 XP) → **Novice**

> **Skill:** Stealth → **Journeyman**

> **Stat:** Poise → **2**

> **Track:** Health (now 4 of 5) → **+4**
`;

const of = (label, rest, stamp = '') =>
  `> **${label}:** [[Ilse]]: ${rest}${stamp && ` <!-- 2025-03-07T19:${stamp}Z -->`}`;
const CHECK = of('Check', 'Riding (Novice 2d12, needs 14: 9 7 = 16) → **Success**', '00:00.000');
const AWARD = of('XP', 'Riding (challenge 6 × d4: 3) → **+18**', '00:00.001');
const PROMOTION = of('Skill', 'Riding → **Apprentice**', '00:00.002');

const open = (lines: string[], skills = '{}', more = {}) =>
  openRig({
    'campaign.md': `---\nsortes: 1\nskills: ${skills}\n---\n`,
    'characters/Ilse.md': ILSE,
    [FORD]: lines.map((line) => `${line}\n\n`).join(''),
    ...more,
  });

/** The page's marks, without their owner and their punctuation. */
const marks = (rig: Rig) =>
  (rig.text.replace('‸', '').match(/^> .*/gm) ?? []).map((line) => line.replace(/^> |\*\*|\[\[Ilse\]\]: /g, ''));
const skill = (rig: Rig, name) => [...rig.core.ledger.latest().skills.values()].findLast((each) => each.name === name);

async function menu(rig: Rig, words: string, title: string) {
  rig.moveTo(words);
  rig.press('Mod-m');
  await rig.choose(title);
}

describe('a mark stands alone', () => {
  const CHANGED =
    '{ curve: mastery-pays, insight: [0, 0, 0, 0, 5, 5], thresholds: [5000, 6000, 7000, 8000], pace: slow }';

  test('Edit and Save of any untouched mark changes nothing, whatever the settings and the sheet say now', async () => {
    const lines = [
      of('Check', 'Stealth (Expert 2d6, honing: −1, needs 7: 2 3 = 5) → **Failure**', '01:00.000'),
      of('Check', 'Stealth (Journeyman 2d8, insight d6: 5 gives +2, needs 10: 3 3 + 2 = 8) → **Failure**'),
      '>**check**: [[Ilse]]: Wading -> near miss',
      ...[CHECK, AWARD, PROMOTION],
      of('XP', 'Stealth (now 100) → **+50**'),
      of('Skill', 'Lore (herbs) → **Expert**'),
      of('Honing', 'Stealth (now 9) → **+1**'),
      of('Track', 'Health (now 99) → **−1**'),
    ];
    const rig = await open(lines, CHANGED);
    const before = await rig.saved();
    for (const line of lines) {
      await menu(rig, line, 'Edit…');
      rig.click(/^Save/);
      expect(rig.core.stage.openForm).toBeNull();
      expect(await rig.saved()).toBe(before);
    }
  });

  test('an edit changes only what was edited', async () => {
    const old =
      'Stealth (Expert 2d6, smoke +1, honing: −1, insight d6: 5 gives +2, needs 8: 2 3 + 2 = 7) → **Near miss**';
    const rig = await open([of('Check', old), 'Later.', CHECK, AWARD, PROMOTION], CHANGED);
    await menu(rig, 'Near miss', 'Edit…');
    rig.fill('Weights', 'smoke +2');
    expect(rig.read('Check: Ilse')).toContain('Expert 2d6 · needs 9');
    rig.press('Enter');
    await menu(rig, '+18', 'Edit…');
    rig.fill('Real d4', 4);
    rig.press('Enter');
    expect(marks(rig)).toEqual([
      'Check: Stealth (Expert 2d6, smoke +2, honing: −1, insight d6: 5 gives +2, needs 9: 2 3 + 2 = 7) → Failure',
      expect.stringContaining('Success'),
      'XP: Riding (challenge 6 × d4: 4) → +24',
      'Skill: Riding → Apprentice',
    ]);
  });
});

describe('a check, its award and its promotion', () => {
  test('are deleted together, from the menu or the keyboard, and come back in one undo', async () => {
    const rig = await open(['She rides.', CHECK, AWARD, PROMOTION, 'On.']);
    const before = await rig.saved();
    await menu(rig, 'Success', 'Delete');
    expect(await rig.saved()).toBe('She rides.\n\nOn.\n\n');
    expect(rig.notices.join()).toContain('Ilse loses 18 XP');
    rig.press('Mod-z');
    expect(await rig.saved()).toBe(before);

    await menu(rig, '+18', 'Delete');
    expect(marks(rig)).toEqual([expect.stringContaining('Check')]);
    rig.press('Mod-z');

    rig.moveTo(CHECK);
    rig.press('Backspace');
    expect(marks(rig)).toEqual([]);
    rig.press('Mod-z');
    expect(await rig.saved()).toBe(before);
  });

  test('are rerolled and overruled together, and earn only what the settings allow', async () => {
    const rig = await open([CHECK, AWARD, PROMOTION], '{ xpOnFailure: false }');
    rig.dice(2, 3);
    await menu(rig, 'Check', 'Reroll');
    expect(marks(rig)).toEqual(['Check: Riding (Novice 2d12, needs 14: 2 3 = 5, no XP at challenge 6) → Failure']);
    rig.dice(8, 8, 1);
    await menu(rig, 'Check', 'Reroll');
    expect(marks(rig).slice(1)).toEqual(['XP: Riding (challenge 6 × d4: 1) → +6']);
    rig.dice(9, 9, 4);
    await menu(rig, 'Check', 'Reroll');
    expect(marks(rig).slice(1)).toEqual(['XP: Riding (challenge 6 × d4: 4) → +24', 'Skill: Riding → Apprentice']);

    await menu(rig, 'Check', 'Overrule…');
    rig.click('Failure');
    rig.press('Enter');
    expect(skill(rig, 'Riding')).toMatchObject({ tier: 'Novice', xp: 990 });
    rig.dice(2);
    await menu(rig, 'Check', 'Overrule…');
    rig.click('Success');
    rig.press('Enter');
    expect(skill(rig, 'Riding')).toMatchObject({ tier: 'Apprentice', xp: 1002 });

    await rig.core.settings.set(skillSettings, { thresholds: [5000, 6000, 7000, 8000] });
    await menu(rig, 'Check', 'Delete');
    expect(marks(rig)).toEqual([]);
  });
});

describe('the award that put a skill on the sheet', () => {
  const DIVE = of('Check', 'Diving (Journeyman 2d8, needs 10: 6 7 = 13) → **Success**', '00:00.000');
  const FIRST = of('XP', 'Diving (challenge 5 × d4: 2, starts as Journeyman with 3,000 XP) → **+10**', '00:00.001');
  const LATER = of('XP', 'Diving → **+7**', '05:00.000');
  const erase = (rig: Rig, line: string) => (rig.moveTo(line), rig.press('Backspace'));

  test('leaves the skill’s start behind for later awards, however it goes', async () => {
    const rig = await open([DIVE, FIRST, LATER], '{ untrained: Journeyman, xpOnFailure: false }');
    const before = await rig.saved();
    for (const remove of [
      () => menu(rig, 'Success', 'Delete'),
      () => menu(rig, '+10', 'Delete'),
      () => (rig.dice(2, 3), menu(rig, 'Success', 'Reroll')),
      () => erase(rig, DIVE),
      () => erase(rig, FIRST),
    ]) {
      await remove();
      expect(skill(rig, 'Diving')).toMatchObject({ tier: 'Journeyman', xp: 3007 });
      rig.press('Mod-z');
      expect(await rig.saved()).toBe(before);
    }
    await menu(rig, '+10', 'Reroll');
    expect(marks(rig)).toHaveLength(3);
    rig.press('Mod-a');
    rig.press('Backspace');
    expect(marks(rig)).toEqual([]);
  });

  test('leaves the start behind when it is cut, and counts once when it is pasted back', async () => {
    const rig = await open([DIVE, FIRST, LATER]);
    const { view } = rig.core.journal;
    const from = view.state.doc.toString().indexOf(FIRST);
    view.dispatch({ changes: { from, to: from + FIRST.length }, userEvent: 'delete.cut' });
    expect(skill(rig, 'Diving')).toMatchObject({ tier: 'Journeyman', xp: 3007 });
    view.dispatch({ changes: { from, insert: `${FIRST}\n\n` }, userEvent: 'input.paste' });
    expect(skill(rig, 'Diving')).toMatchObject({ tier: 'Journeyman', xp: 3017 });
  });

  test('takes the skill with it if nothing came later', async () => {
    const rig = await open([DIVE, FIRST]);
    await menu(rig, 'Success', 'Delete');
    expect(marks(rig)).toEqual([]);
  });
});

describe('the form of a check', () => {
  const check = (rig: Rig, keys: string) => {
    rig.press('Mod-j');
    rig.type(keys);
    rig.press('Enter');
    return marks(rig).map((mark) => /^(\w+: [^(→]+)/.exec(mark)![1].trim());
  };

  test.each([
    ['Riding5', ['Check: Riding', 'XP: Riding']],
    ['ste5', ['Check: Stealth', 'XP: Stealth']],
    ['Rid5', ['Check: Riding', 'XP: Riding']],
    ['Swimming5', ['Check: Swimming', 'XP: Swimming']],
    ['st', ['Check: Stealth']],
    ['Steal', ['Check: Steal']],
    ['Steal5', ['Check: Steal', 'XP: Steal']],
    ['Area 51', ['Check: Area 51']],
  ])('reads %s', async (keys, written) => {
    const rig = await open([]);
    rig.dice(3, 4, 1);
    expect(check(rig, keys)).toEqual(written);
  });

  test.each(['check.roll', 'xp.award'])('%s keeps an aside typed after a known name', async (command) => {
    const rig = await open([]);
    rig.core.commands.run(command);
    rig.fill('Skill', 'stealth %%she wants to be caught%%');
    rig.control('Challenge').focus();
    rig.control('Challenge').dispatchEvent(new InputEvent('input', { data: '5', bubbles: true }));
    rig.press('Enter');
    expect(marks(rig)[0]).toMatch(/^\w+: Stealth \(/);
    expect(rig.text).toContain('\n\n%%she wants to be caught%%');
  });

  test('offers the last weights and stat to their own skill alone, and keeps what is typed', async () => {
    const rig = await open([]);
    rig.press('Mod-j');
    rig.fill('Weights', 'mud +2');
    rig.fill('Stat', 'Poise');
    rig.fill('Skill', 'Stealth');
    rig.press('Enter');
    check(rig, '');
    check(rig, 'ri');
    expect(marks(rig).map((mark) => /mud.*Poise/.test(mark))).toEqual([true, true, false]);
  });

  test('an untrained skill comes onto the sheet at the tier that it rolled as', async () => {
    const rig = await open([], '{ untrained: Journeyman }');
    rig.dice(3, 4, 2);
    check(rig, 'Swimming5');
    expect(skill(rig, 'Swimming')).toMatchObject({ tier: 'Journeyman', xp: 3010 });
    rig.core.commands.run('skill.hone');
    rig.fill('Skill', 'Diving');
    rig.press('Enter');
    expect(skill(rig, 'Diving')).toMatchObject({ tier: 'Journeyman', xp: 3000, honing: 1 });
  });

  test('says how to keep the letters that it has completed', async () => {
    const rig = await open([]);
    rig.press('Mod-j');
    rig.type('steal');
    expect(rig.read('Check: Ilse')).toContain('Delete for steal');
  });
});

test('a successor is the one who is named, and loses nothing by it', async () => {
  const wrenna = '> **Skill:** Riding → Expert\n\n> **Stat:** Poise → 3\n\n> **Track:** Health (now 5 of 5) → +5';
  const rig = await open([], '{}', { 'characters/Wrenna.md': wrenna });
  for (const name of ['Wrenna', 'Wren']) {
    rig.core.commands.run('character.successor', rig.core.ledger.directory.find('Ilse'));
    await expect.poll(() => rig.core.stage.openDialog, { timeout: 50_000 }).toBeTruthy();
    rig.control('Name').focus();
    rig.type(name);
    for (const label of ['Poise 2', 'Health 4 of 5']) rig.click(label);
    rig.click(/^Pass on/);
    await expect.poll(() => rig.text, { timeout: 50_000 }).toContain(`[[${name}]]: Successor`);
  }
  expect(marks(rig).filter((mark) => mark.includes('Wrenna'))).toEqual([
    'Successor: [[Wrenna]]: Successor of [[Ilse]]',
    'Skill: [[Wrenna]]: Stealth (starts with 3,000 XP) → Journeyman',
  ]);
  await menu(rig, '[[Wren]]: Successor', 'Delete');
  expect(marks(rig)).toHaveLength(2);
});
