/** What a note is about: a person, a place, a faction, a thing, or a kind of the player's own. */
import type { Directory, Page } from './directory.ts';
import { nameKey } from './names.ts';

/** The keys of a note's front matter. */
export const KIND = 'kind';
export const MENTIONS = 'mentions';

/** The key in `campaign.md` under which each kind has its template. */
export const TEMPLATES = 'templates';

export const USUAL_KINDS = ['person', 'place', 'faction', 'thing'];

/** A kind as it is compared and kept: in lower case, and a usual one in the singular. */
export function kindKey(typed: string): string {
  const key = nameKey(typed.replace(/^#|[[\]]/g, ''));
  return USUAL_KINDS.find((kind) => key === `${kind}s` || key === pluralOf(kind)) ?? key;
}

function pluralOf(kind: string): string {
  if (kind === 'person') return 'people';
  if (/[^s]s$|[^a-z]$/.test(kind)) return kind;
  return /(?:ss|x|z|ch|sh)$/.test(kind) ? `${kind}es` : `${kind.replace(/(?<=[^aeiou])y$/, 'ie')}s`;
}

const titled = (words: string): string => words.replace(/^(?:npc|.)/u, (start) => start.toUpperCase());

/** `Person` */
export const kindName = (kind: string): string => titled(kind);

/** `People`: the title of their list, and of its table. */
const kindTitle = (kind: string): string => titled(pluralOf(kind));

/** The usual kinds among `kinds` first, and then the player's own by name. */
export function inOrder(kinds: Iterable<string>): string[] {
  const all = new Set(kinds);
  return [...USUAL_KINDS.filter((kind) => all.delete(kind)), ...[...all].sort((a, b) => a.localeCompare(b))];
}

export interface NoteGroup {
  readonly kind: string;
  readonly title: string;
  readonly notes: readonly Page[];
}

/** The notes that have a kind. “Ship” and “ships” are one. */
export function notesByKind(directory: Directory): NoteGroup[] {
  const notes = directory.pages.filter((page) => page.noteKind);
  const groups = new Map<string, NoteGroup>();
  for (const kind of inOrder(notes.map((note) => note.noteKind ?? ''))) {
    const title = kindTitle(kind);
    const known = groups.get(title) ?? { kind, title, notes: [] };
    groups.set(title, { ...known, notes: [...known.notes, ...notes.filter((note) => note.noteKind === kind)] });
  }
  return [...groups.values()];
}

/** Each kind's template, from the front matter of `campaign.md`. One may be written as a list of its lines. */
export function templatesIn(front: Readonly<Record<string, unknown>>): Map<string, string> {
  const given = Object.entries(front).find(([key]) => key.toLowerCase() === TEMPLATES)?.[1];
  const pairs = given && typeof given === 'object' && !Array.isArray(given) ? Object.entries(given) : [];
  const textOf = (value: unknown): string =>
    [value]
      .flat()
      .filter((line) => typeof line === 'string')
      .join('\n');
  return new Map(pairs.map(([kind, template]) => [kindKey(kind), textOf(template)]));
}

/** Whether a note of this kind has details to roll. Each usual kind comes with some. */
export function hasTemplate(templates: ReadonlyMap<string, string>, kind = ''): boolean {
  return USUAL_KINDS.some((usual) => usual === kind) || !!templates.get(kind)?.trim();
}
