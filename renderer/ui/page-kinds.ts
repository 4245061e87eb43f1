import type { Page } from '#shared/pages/directory.ts';
import { kindName } from '#shared/pages/note-kinds.ts';
import type { PageKind } from '#shared/pages/paths.ts';

interface KindWords {
  /** What one such page is called. */
  readonly label: string;
  /** The title of their list. */
  readonly list: string;
  /** The noun to count them with. */
  readonly count: readonly [one: string, many?: string];
  readonly about: string;
}

/** The words for each kind of page. */
export const PAGE_KINDS: Record<PageKind, KindWords> = {
  front: { label: 'World', list: 'The world', count: ['page of the world'], about: 'Where it all happens.' },
  entry: { label: 'Entry', list: 'Journal', count: ['entry', 'entries'], about: 'The story, one entry to a sitting.' },
  character: {
    label: 'Character',
    list: 'Characters',
    count: ['character'],
    about: 'Those you play, with their sheets.',
  },
  note: { label: 'Note', list: 'Notes', count: ['note'], about: 'People, places and things.' },
  map: { label: 'Map', list: 'Maps', count: ['map'], about: 'Where the party has been.' },
  table: { label: 'Table', list: 'Tables', count: ['table'], about: 'Random tables of your own.' },
  game: { label: 'Game', list: 'Games', count: ['game'], about: 'Rules of your own: a sheet, and moves to roll.' },
};

/** `Entry 4`, `Character`, `Place` */
export function kindLabel({ kind, number, noteKind }: Page): string {
  if (noteKind) return kindName(noteKind);
  const { label } = PAGE_KINDS[kind];
  return number === null ? label : `${label} ${number}`;
}
