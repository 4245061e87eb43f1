import type { PageKind } from '../pages/paths.ts';

/** What a markdown file can become. `front` is the page of the world, and a campaign has only one. */
export const IMPORT_KINDS = ['entry', 'character', 'note', 'table', 'front'] as const satisfies readonly PageKind[];
export type ImportKind = (typeof IMPORT_KINDS)[number];

const WORDS: readonly (readonly [ImportKind, RegExp])[] = [
  [
    'entry',
    /^(?:(?:\w+ )?(?:journals?|sessions?)(?: \w+)?|entry|entries|chapters?|posts?|logs?|diary|daily(?: notes)?|story|scenes?|episodes?|blog|adventures?)$/,
  ],
  ['character', /^(?:(?:player )?characters?|pcs?|party|hero(?:es)?|protagonists?)$/],
  ['table', /^(?:(?:random |roll )?tables?|oracles?)$/],
  [
    'note',
    /^(?:notes?|npcs?|people|persons?|places?|locations?|settlements?|factions?|lore|world(?: ?building)?|items?|creatures?|templates?|progress|clocks?|rules|threads?|quests?)$/,
  ],
];

/** The kind that a folder's name, a tag or a `type:` stands for. */
export function kindCalled(word: string): ImportKind | undefined {
  const plain = word
    .slice(0, 100)
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, ' ')
    .trim();
  return WORDS.find(([, pattern]) => pattern.test(plain))?.[0];
}
