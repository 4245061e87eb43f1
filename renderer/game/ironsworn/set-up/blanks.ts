/** What a new character starts from, before the player has chosen anything. */
import type { StatsAnswer, VowAnswer } from './answers.ts';

export const USUAL_STATS: StatsAnswer = [3, 2, 2, 1, 1];

export function blankVow(game: string): VowAnswer {
  return { name: '', rank: game === 'starforged' ? 'epic' : 'extreme', bonds: '' };
}
