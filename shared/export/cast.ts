import { capitalised } from '../marks/words.ts';
import type { Directory, Page } from '../pages/directory.ts';
import { findMentions } from '../pages/mentions/find.ts';
import { Names } from '../pages/mentions/names.ts';
import { item } from './appendix.ts';
import { escapeMarkdown } from './inline.ts';
import { ownWords } from './own-words.ts';
import { isTrueName, type StoryNames } from './story-names.ts';

export interface Cast {
  readonly characters: readonly Page[];
  /** The names of notes. */
  readonly notes: readonly string[];
}

/**
 * The notes that the prose of `printed` links to or names, in the order that they are met. One
 * that is met only under an alias keeps it, unless `trueNames` are asked for.
 */
export async function notesIn(
  directory: Directory,
  printed: AsyncIterable<string>,
  names: StoryNames,
  trueNames: boolean,
): Promise<string[]> {
  /** Null where the name that the rest of the export uses will do. */
  const aliases = new Map<Page, string | null>();
  for await (const body of printed) {
    const prose = ownWords(body);
    for (const { page, from, to, isLink } of findMentions(prose, Names.of(directory))) {
      const words = prose.slice(from, to);
      if (page.kind !== 'note') continue;
      if (trueNames || isLink || isTrueName(words, page)) aliases.set(page, null);
      else if (!aliases.has(page)) aliases.set(page, capitalised(words));
    }
  }
  return [...aliases].map(([page, alias]) => alias ?? names.of(page));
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
    blocks.push(heading('People and places'), notes.map((name) => item(escapeMarkdown(name))).join('\n'));
  }
  return blocks.filter(Boolean).join('\n\n');
}
