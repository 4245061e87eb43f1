import { PLAYING_CARDS } from '#shared/systems/cards/card.ts';
import { presetStep, type Preset } from '../../core/preset.ts';

const TITLE = 'Before the Water';

export const beforeTheWater: Preset = {
  id: 'before-the-water',
  title: TITLE,
  about: 'A deck of cards and a prompt for each: the last days of a valley.',
  order: 20,
  off: ['oracle', 'facts', 'skills', 'sheets', 'beats', 'threads', 'lists', 'diceless'],
  front: { cards: { deck: PLAYING_CARDS } },
  pages: [{ kind: 'game', name: TITLE, text: async () => (await import('./before-the-water.md?raw')).default }],
  kicker: {
    question: 'What do you notice first, on the road down?',
    example: 'They have already taken the bell out of the tower.',
  },
  steps: [
    presetStep({
      title: TITLE,
      about: 'world',
      blank: { village: '', reason: '' },
      load: () => import('./Village.svelte'),
      write({ village, reason }) {
        const place = village.trim() || 'The valley';
        const heading = `${place}: an inventory, made for the Water Board. See [[${TITLE}]] for how it is kept.`;
        return { opening: { words: [heading, reason.trim()].filter(Boolean).join('\n\n') } };
      },
    }),
  ],
};
