import type { Preset } from '../../../core/preset.ts';

/** The ways to play that need no game page. A new campaign starts as the first. */
export const PRESETS: readonly Preset[] = [
  {
    id: 'sortes',
    title: 'Sortes’s own rules',
    about: 'An oracle that weighs what is true, skills that grow with use, and beats to pace the evening.',
    order: 1,
    off: [],
  },
  {
    id: 'shelf',
    title: 'A game from my shelf',
    about: 'The rules stay in your book. Sortes brings an oracle, dice, tables and a plain sheet.',
    order: 2,
    off: ['skills', 'beats', 'diceless'],
  },
  {
    id: 'diceless',
    title: 'A story without dice',
    about: 'Argue from who they are, choose what it costs, and let one word spark the next.',
    order: 3,
    off: ['oracle', 'skills', 'dice'],
  },
];
