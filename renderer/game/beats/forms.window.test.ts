import { expect, test } from 'vitest';
import { openRig, type Rig } from '../../core/testing/rig.ts';

const NIGHT = 'journal/001 Night.md';
const SCENE = '## Hook (action): The bell\n\n> **Scene:** Who rang it?\n\n';

async function edit(rig: Rig, words: string) {
  rig.moveTo(words);
  rig.press('Mod-m');
  await rig.choose('Edit…');
}

test('ending a scene again opens its answer, and writes no second one', async () => {
  const rig = await openRig({ [NIGHT]: SCENE });
  rig.press('Mod-[');
  rig.type('The ferry');
  rig.press('Mod-[');
  rig.type('man\n');
  rig.press('Mod-[');
  expect(rig.control('Answer')).toHaveProperty('value', 'The ferryman');
  rig.press('Enter');
  expect(rig.text).toBe(`${SCENE}> **Scene ends:** The ferryman (question answered)\n\n‸`);
  expect(rig.core.moment.end.beats[0]?.answer).toBe('The ferryman');
});

test('a beat, its question, its answer and a note are each edited in their own form', async () => {
  const rig = await openRig({
    [NIGHT]: `${SCENE}> **Scene ends:** Nobody (winner plain, 12 min)\n\n> **Note to self:** Ask Odo\n`,
  });
  await edit(rig, 'The bell');
  rig.click(/^Action/, 'Edit the beat');
  rig.fill('Title', 'The chase');
  rig.press('Enter');
  await edit(rig, 'Who rang');
  rig.type('Who ran?\n');
  await edit(rig, 'Nobody');
  rig.type('[[Odo]]');
  rig.click('The options are used up');
  rig.click(/^Save/);
  await edit(rig, 'Ask Odo');
  rig.type('Pay Odo\n');
  expect(rig.text.replace('‸', '').split('\n\n')).toEqual([
    '## Action: The chase',
    '> **Scene:** Who ran?',
    '> **Scene ends:** [[Odo]] (options used up, 12 min)',
    '> **Note to self:** Pay Odo\n',
  ]);
});

test('a note to self is found by that name after a slash', async () => {
  const rig = await openRig({ [NIGHT]: '' });
  rig.type('/note to self');
  await expect.poll(() => document.querySelector('.cm-completionLabel')?.textContent).toBe('remind');
});
