import { listingsOf, type Pages } from '../game/state.ts';
import type { State } from '../game/systems.ts';
import type { Owner } from '../pages/directory.ts';
import { escapeMarkdown } from './inline.ts';
import type { StoryNames } from './story-names.ts';

/**
 * How things stand: the world, and then each of `owners` that has something on record. `describe`
 * gives the prose of a character's own page, printed beneath a heading of the given level.
 */
export async function printAppendix(
  state: State,
  { directory, games }: Pages,
  owners: readonly Owner[],
  names: StoryNames,
  level: number,
  describe: (character: Owner, level: number) => string,
  pause: () => Promise<void>,
): Promise<string> {
  const plain = (text: string): string => escapeMarkdown(names.unlink(text));
  const sheet = (owner: Owner | null): string[] => {
    const listings = listingsOf(state, owner, { directory, games }).map(
      ({ title, lines }) => `**${plain(title)}**\n\n${lines.map((line) => item(plain(line))).join('\n')}`,
    );
    const description = owner?.kind === 'character' ? describe(owner, level + 1) : '';
    if (!description && listings.length === 0) return [];
    const heading = `${'#'.repeat(level + 1)} ${escapeMarkdown(owner ? names.of(owner) : 'The world')}`;
    return [heading, description, ...listings].filter(Boolean);
  };
  const blocks: string[] = [];
  for (const owner of [null, ...owners]) {
    await pause();
    blocks.push(...sheet(owner));
  }
  return blocks.join('\n\n') || 'Nothing is on record.';
}

/** A list item whose words cannot open a list or a heading of their own. */
export function item(markdown: string): string {
  return `- ${markdown.replace(/^(\d+)([.)] )|^([-+#])/, '$1\\$2$3')}`;
}
