import type { Directory, Page } from '../pages/directory.ts';
import { item } from './appendix.ts';
import { escapeMarkdown } from './inline.ts';
import type { StoryNames } from './story-names.ts';

export interface Cast {
  readonly characters: readonly Page[];
  readonly notes: readonly Page[];
}

/** Every character, and the notes that `links`, those of the exported prose, lead to, in the order that they are met. */
export function castOf(directory: Directory, links: ReadonlySet<string>): Cast {
  const linked = new Set([...links].flatMap((link) => directory.find(link) ?? []));
  return { characters: directory.ofKind('character'), notes: [...linked].filter(({ kind }) => kind === 'note') };
}

/** A note gives its name alone, since its text is never exported. */
export function printCast(
  { characters, notes }: Cast,
  names: StoryNames,
  level: number,
  describe: (character: Page, level: number) => string,
): string {
  const heading = (title: string): string => `${'#'.repeat(level + 1)} ${escapeMarkdown(title)}`;
  const blocks = characters.flatMap((page) => [heading(names.of(page)), describe(page, level + 1)]);
  if (notes.length > 0) {
    blocks.push(heading('People and places'), notes.map((page) => item(escapeMarkdown(names.of(page)))).join('\n'));
  }
  return blocks.filter(Boolean).join('\n\n');
}
