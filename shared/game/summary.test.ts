import { describe, expect, it } from 'vitest';
import { summarise, summariseForPlay } from './summary.ts';

describe('a summary for play', () => {
  it.each([
    ['campaign.md', '---\nsortes: 1\nsystems: 3\n---\nRuled by [[Ilse]].'],
    ['journal/001 Ash.md', '---\ntitle: Ashes\n---\nSee [her](Ilse.md).\n\n> **Fact:** Owes [[Ilse]] (+2)'],
    ['games/Ideas.md', 'Try a game about [[Ilse]].'],
    ['maps/Ideas.md', 'Draw the coast.'],
    ['maps/Empty.md', ''],
  ])('lacks only the links and the count of words of %s', (path, text) => {
    const lacking = { links: [], otherTargets: [], wordedTargets: undefined, words: 0 };
    expect(summariseForPlay({ path, text })).toEqual({ ...summarise({ path, text }), ...lacking });
  });

  it('tells a note among the maps from a map that is still empty', () => {
    const isProse = (text: string): unknown => summariseForPlay({ path: 'maps/Coast.md', text }).isProse;
    expect(['Draw the coast.', ''].map(isProse)).toEqual([true, undefined]);
  });
});
