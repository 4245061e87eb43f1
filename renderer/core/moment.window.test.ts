import { describe, expect, test } from 'vitest';
import { openRig } from './testing/rig.ts';

const NIGHT = 'journal/001 Night.md';
const PANEL = 'The campaign';
const page = (...blocks) => blocks.join('\n\n');
const fact = (words) => `> **Fact:** ${words}`;
const ILSE = page(
  '> **Skill:** Riding (starts with 0 XP) → **Novice**',
  '> **Stat:** Wits → **1**',
  '> **Track:** Health (now 5 of 5) → **+5**',
);
const HURT = '> **Track:** [[Ilse]]: Health (now 4 of 5) → **−1**';

const open = (...blocks) => openRig({ 'characters/Ilse.md': ILSE, [NIGHT]: page(...blocks) });

function addFact(rig, words) {
  rig.press('Mod-Shift-a');
  rig.type(`${words}\n`);
}

async function slash(rig, word) {
  rig.type(`/${word}`);
  await expect.poll(() => document.querySelector('.cm-completionLabel')?.textContent, { timeout: 30_000 }).toBe(word);
  rig.press('Enter');
}

describe('what is written after a change comes after it', () => {
  test('after a finished sentence the cursor moves below the mark, and the Fact can be weighed', async () => {
    const rig = await open('');
    rig.type('The lamp goes out.');
    addFact(rig, 'It is dark');
    expect(rig.text).toBe(page('The lamp goes out.', fact('It is dark'), '‸'));
    rig.type('She feels her way. Does she find the door? -dark');
    rig.dice(50);
    rig.press('Mod-3');
    expect(rig.text).toMatch(/It is dark\n\nShe feels her way.\n\n.*even, It is dark \+10: 50 = 60/);
  });

  test('in mid-sentence it stays, and Enter steps past', async () => {
    const rig = await open('The lamp goes', 'Later.');
    rig.moveTo('goes');
    addFact(rig, 'It is dark');
    rig.click('One less Health');
    rig.type(' out.');
    expect(rig.text).toBe(page('The lamp goes out.‸', fact('It is dark'), HURT, 'Later.'));
    rig.type('\nOn.');
    expect(rig.text).toBe(page('The lamp goes out.', fact('It is dark'), HURT, 'On.‸', 'Later.'));
  });

  test('a question later in the same paragraph weighs the Fact, and is answered below it', async () => {
    const rig = await open('The lamp goes');
    addFact(rig, 'It is dark');
    rig.type(' out. Does she find the door? -dark');
    expect(rig.read(PANEL)).not.toContain('As of');
    expect(rig.read('Ask the oracle')).toContain('Even 40%');
    rig.press('Mod-3');
    expect(rig.text).toMatch(/^The lamp goes out.\n\n.*It is dark\n\n> \*\*Oracle.*It is dark \+10.*\n\n‸$/);
  });

  test('it still does once a second change, or the Enter that stepped past, is undone', async () => {
    const rig = await open('The lamp goes');
    addFact(rig, 'It is dark');
    addFact(rig, 'It is cold');
    rig.press('Mod-z');
    rig.type('\n');
    rig.press('Mod-z');
    rig.moveTo('goes');
    rig.type(' out. Does she find the door? -dark');
    expect(rig.read('Ask the oracle')).toContain('Even 40%');
  });

  test('a waiting question stays, so that a Fact which was missing can be weighed on it', async () => {
    const rig = await open('Does she find the door?');
    addFact(rig, 'It is dark');
    rig.type(' -dark');
    rig.press('Mod-3');
    expect(rig.text).toMatch(/^> \*\*Fact.*It is dark\n\n> \*\*Oracle.*It is dark \+10.*\n\n‸$/);
  });

  test('Enter steps past changes that end an entry from an earlier sitting, and past no roll', async () => {
    const roll = '> **Oracle:** Rain? → **Yes**';
    const rig = await open('One.', roll, 'Two', fact('Fog'));
    rig.moveTo('Two');
    rig.type('\n');
    expect(rig.text).toBe(page('One.', roll, 'Two', fact('Fog'), '‸'));
    rig.moveTo('One.');
    rig.type('\n');
    expect(rig.text).toMatch(/^One.\n+‸/);
  });

  test('a Fact that is ended, changed or made to overlap weighs as it now stands', async () => {
    const rig = await open(fact('Strong (2)'), fact('Warrior'), fact('Armed'), fact('Fog'), 'She waits.');
    const change = async (name, item) => {
      rig.click(`Menu of ${name}`);
      await rig.choose(item);
    };
    await change('Fog', 'End');
    rig.type('It lifts.');
    await change('Strong', 'Change from now on…');
    rig.fill('Value', 1);
    rig.press('Enter');
    rig.type('She tires.');
    await change('Warrior', 'Mark as overlapping…');
    rig.type('armed\n');
    rig.type('Does it give? +strong +warrior +armed');
    expect(rig.read('Ask the oracle')).toContain('Even 70%');
    rig.type(' -fog');
    expect(rig.read('Ask the oracle')).toContain('No Fact or Theme that stands here fits “fog”');
  });
});

describe('with the cursor in an earlier paragraph, a change takes effect at the end of the entry', () => {
  const LATER = [
    '> **Stat:** [[Ilse]]: Wits → **2**',
    '> **XP:** [[Ilse]]: Riding → **+1,200**',
    '> **Skill:** [[Ilse]]: Riding → **Apprentice**',
    HURT,
    fact('Fog'),
    'The end.',
  ];
  const openEarlier = async () => {
    const rig = await open('She rides out.', 'On and on.', ...LATER);
    rig.moveTo('She rides');
    return rig;
  };

  test('a stat, the XP and a promotion', async () => {
    const rig = await openEarlier();
    rig.click('Wits 2');
    await rig.choose('Change…');
    expect(rig.control('Value').value).toBe('2');
    rig.fill('Value', 3);
    rig.press('Enter');
    expect(rig.read('Stats')).toBe('Wits 3');

    rig.click('Riding');
    await rig.choose('Award or set XP…');
    rig.click('Set the total');
    rig.fill('Total', 2000);
    rig.press('Enter');
    expect(rig.read('Skills')).toContain('2,000 of 3,000 XP');

    rig.click('Riding');
    await rig.choose('Promote or demote…');
    rig.click(/^Journeyman/);
    rig.press('Enter');
    expect(rig.read('Skills')).toContain('Journeyman');
    expect(rig.text).toContain(page('She rides‸ out.', 'On and on.', ...LATER));
    expect(rig.notices).toEqual(['Written at the end of “Night”.']);
  });

  test('after a finished sentence, the cursor follows it there', async () => {
    const rig = await openEarlier();
    rig.moveTo('She rides out.');
    rig.click('One less Health');
    expect(rig.text).toMatch(/The end.\n\n.*Health \(now 3 of 5\).*\n\n‸$/);
  });

  test('so do the panel’s own rolls', async () => {
    const rig = await openEarlier();
    rig.click('Roll Riding');
    rig.press('Enter');
    expect(rig.text).toMatch(/The end.\n\n> \*\*Check.*Apprentice/);

    rig.moveTo('She rides');
    rig.click('Menu of Fog');
    await rig.choose('Ask whether it has ended…');
    rig.dice(20);
    rig.press('Enter');
    expect(rig.text).toMatch(/Fact ends:\*\* Fog\n\n‸$/);
    expect(rig.core.ledger.problems()).toEqual([]);
  });

  test('a command typed into the text with a slash is meant for that place', async () => {
    const rig = await openEarlier();
    rig.moveTo('She rides out.');
    rig.type(' ');
    await slash(rig, 'fact');
    expect(rig.read(PANEL)).toContain('As of the cursor');
    rig.type('Dawn\n');
    expect(rig.text).toContain(page('She rides out.', fact('Dawn'), '‸', 'On and on.'));
  });

  test.each([
    ['a click', (rig) => rig.click('Who waits?'), (rig) => rig.click('Next: Action')],
    ['a key', (rig) => rig.press('Mod-['), (rig) => rig.press('Mod-]')],
  ])('the scene that %s ends is the present one, and the next beat follows it', async (_, endScene, nextBeat) => {
    const run = [
      '## Hook (action): Bell',
      '> **Scene:** Who rang?',
      'Ring.',
      '## Info: Mill',
      '> **Scene:** Who waits?',
    ];
    const rig = await open(...run, 'Creak.');
    const lookBack = async () => {
      rig.click('Hook', 'Beats');
      await expect.poll(() => rig.text).toContain('Bell‸');
    };
    await lookBack();
    endScene(rig);
    rig.type('Odo\n');
    await lookBack();
    nextBeat(rig);
    rig.type('Chase\n');
    expect(rig.text).toBe(page(...run, 'Creak.', '> **Scene ends:** Odo (question answered)', '## Action: Chase', '‸'));
  });
});

test('a change goes to the end of an old entry that is open, and from any other page to the latest', async () => {
  const DAY = 'journal/002 Day.md';
  const rig = await openRig({ 'characters/Ilse.md': ILSE, [NIGHT]: page('She falls', HURT), [DAY]: 'Dawn.' });
  await rig.core.journal.open(NIGHT, { line: 1 });
  rig.click('One less Health');
  expect(rig.read(PANEL)).toMatch(/As of Night.*3 of 5/);
  expect(rig.text).toMatch(/^She falls‸\n\n.*now 4 of 5.*\n\n.*now 3 of 5/);

  await rig.core.journal.open('characters/Ilse.md');
  rig.click('One less Health');
  await expect.poll(() => rig.saved(DAY), { timeout: 30_000 }).toMatch(/^Dawn.\n\n.*now 2 of 5/);
});

test('a change from the panel puts away a form whose odds it may have changed', async () => {
  const rig = await open(fact('Fog'), 'Is she seen? +fog');
  rig.press('Mod-Enter');
  rig.click('Menu of Fog');
  await rig.choose('End');
  expect(rig.core.stage.openForm).toBeNull();
  expect(rig.read('Ask the oracle')).toContain('No Fact or Theme that stands here fits “fog”');
});

describe('a roll further up uses the state of its own place, which the panels show while it waits', () => {
  const openEarlier = () =>
    open(
      '## Hook (action): Bell',
      fact('Fog'),
      '> **Clock:** Tide (now 1 of 2)',
      'She rides out.',
      'Is she seen?',
      '> **Fact ends:** Fog',
      '## Info: Mill',
      fact('Rain'),
      '> **Skill:** [[Ilse]]: Riding → **Expert**',
      '> **Clock:** Tide (now 2 of 2) → **+1**',
      HURT,
      'The end.',
    );

  test('a question', async () => {
    const rig = await openEarlier();
    rig.moveTo('seen?');
    expect(rig.read(PANEL)).toMatch(/As of this question.*Fog.*Novice.*5 of 5.*Tide 1 of 2/);
    expect(rig.read('Facts')).not.toContain('Rain');
    expect(rig.read('Beats')).toMatch(/^Hook ?As of this question$/);
    rig.click('History');
    expect(rig.read('Ended Facts and Themes')).not.toContain('Fog');
    rig.click('Now');
    rig.click('Fog');
    rig.press('Mod-3');
    expect(rig.text).toMatch(/She rides out.\n\n> \*\*Oracle.*Fog −10.*\n\n‸\n\n> \*\*Fact ends/);
    expect(rig.read(PANEL)).toMatch(/^(?!.*As of).*Rain.*Expert/);
    expect(rig.notices).toEqual([]);
  });

  test('a form, and the form that edits a roll', async () => {
    const rig = await openEarlier();
    rig.moveTo('rides out.');
    rig.press('Mod-j');
    expect(rig.read(PANEL)).toMatch(/As of the cursor.*Novice/);
    rig.press('Enter');
    expect(rig.text).toMatch(/rides out.\n\n> \*\*Check.*Novice/);
    expect(rig.read(PANEL)).toMatch(/^(?!.*As of).*Expert/);

    rig.press('Mod-m');
    await rig.choose('Edit…');
    expect(rig.read(PANEL)).toMatch(/As of this mark.*Novice/);
    rig.press('Escape');
    expect(rig.read(PANEL)).not.toContain('As of');
  });

  test('a change made meanwhile still follows from the end of the entry', async () => {
    const rig = await openEarlier();
    rig.moveTo('seen?');
    rig.click('Menu of Fog');
    await rig.choose('End');
    rig.click('Tick Tide');
    expect(rig.notices).toEqual(['“Fog” has ended or changed further down.', '“Tide” is already full.']);
    rig.click('One less Health');
    expect(rig.text).toMatch(/The end.\n\n.*now 3 of 5.*\n\n‸$/);
    expect(rig.read('Tracks')).toContain('3 of 5');
  });

  test('the panel leads back to the end', async () => {
    const rig = await openEarlier();
    rig.moveTo('seen?');
    rig.click('To the end');
    await expect.poll(() => rig.read('Facts')).toContain('Rain');
  });
});

describe('after a click in a panel the keyboard is back in the text', () => {
  test('a sentence typed after a track’s − is kept, and presses nothing', async () => {
    const rig = await open('She falls.');
    rig.click('One less Health');
    rig.type('It hurts a lot.');
    expect(rig.text).toBe(page('She falls.', HURT, 'It hurts a lot.‸'));
  });

  test.each(['Tick Tide', 'Tick back Tide', 'Facts', 'History', 'Side panel'])('%s', async (name) => {
    const rig = await open('> **Clock:** Tide (now 1 of 6)', 'She waits');
    rig.click(name);
    rig.type(' on');
    expect(rig.text).toContain('She waits on‸');
  });

  test('a menu hands it back too, unless the keyboard opened it', async () => {
    const rig = await open('> **Clock:** Tide (now 1 of 6)', 'She waits');
    rig.click('Tide');
    await rig.choose('Tick');
    rig.type(' on');
    expect(rig.text).toContain('She waits on‸');

    rig.control('One less Health').focus();
    rig.type('  ');
    expect(rig.read('Tracks')).toContain('3 of 5');
  });
});

test('“Previously…” comes on a cold start after 13 hours, and only the player’s own writing puts it away', async () => {
  const timer = { lastAt: Date.now() - 13 * 3_600_000, played: [] };
  const rig = await openRig({ [NIGHT]: 'She slept.' }, { 'beats.timer': timer });
  await expect.poll(() => rig.read('Previously'), { timeout: 30_000 }).toContain('She slept.');
  rig.write(NIGHT, 'She slept well.');
  await expect.poll(() => rig.text, { timeout: 30_000 }).toContain('well');
  expect(rig.read('Previously')).toContain('She slept');
  rig.type('!');
  expect(() => rig.part('Previously')).toThrow();
});
