import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BARROW_ROAD } from '#shared/engine/testing/barrow-road.ts';
import { FRONT } from '../storage/testing/machine.ts';
import { setUp } from '../transfer/testing/folders.ts';
import { makeMove } from './moving.ts';

function campaign(game = BARROW_ROAD) {
  const pages = { 'games/Barrow Road.md': game, 'characters/Ilse.md': '', 'characters/Pike.md': '' };
  const { root, source } = setUp({ 'campaign.md': FRONT, ...pages });
  vi.stubEnv('SORTES_HOME', join(root, 'home'));
  onTestFinished(() => void vi.unstubAllEnvs());
  return source;
}

test('a move gives its outcome, its odds and its marks', async () => {
  expect(await makeMove(campaign(), 'read the omens', { faces: '4,4', json: true })).toEqual({
    outcome: 'No',
    also: ['Something stirs'],
    odds: { Yes: 0.72, No: 0.28 },
    marks: [expect.stringMatching(/^> \*\*Move:\*\* Read the omens \(.*\*\*No; also Something stirs\*\* <!-- /)],
  });
});

test('a page that cannot be read is named', async () => {
  await expect(makeMove(campaign('\0'), 'Strike', {})).rejects.toThrow('games/Barrow Road.md cannot be read');
});

test.each([
  ['Flee', {}, 'No move is called “Flee”. The moves are Keep your nerve,'],
  ['Keep your nerve', {}, 'Say with --who which character makes this move: Ilse or Pike.'],
  ['Keep your nerve', { who: 'Odo' }, 'No character, note or foe is called “Odo”.'],
  ['Take a risk', { set: { Die: '3' } }, 'has nothing called “Die” to set. It takes Dice.'],
  ['Take a risk', { set: { Dice: 'many' } }, 'Dice must be a whole number, not “many”.'],
  ['Take a risk', { faces: '1,2,3' }, 'This roll takes 2 dice, not 3.'],
])('%s with %o is refused', async (move, options, message) => {
  await expect(makeMove(campaign(), move, options)).rejects.toThrow(message);
});
