/** The lines that change a map. Each names its map last in its brackets, unless it stands on that map's page. */
import { linkText } from '../../markdown/links.ts';
import type { Folding, MarkKind, ReadParts, Shown, SmallPrint } from '../../marks/kind.ts';
import { escapeTerm, escapeWords, terms, words } from '../../marks/words.ts';
import type { Page } from '../../pages/directory.ts';
import { sameName } from '../../pages/names.ts';
import { counted } from '../../text/figures.ts';
import { countOf, readBlocks, readPoint, readSpot } from './rules/spots.ts';
import type { MapMark, MapsState, PinMark, RouteMark, TerrainMark, TravelMark, VeilMark } from './state.ts';

const REMOVED = /^(?:removed?|gone|cleared?|none)$/i;
const SPOTS = 'a cell such as 0404, or a point such as 412, 230';
const NO_CELLS = 'Name the cells, such as 0101 0203–0205.';

/** The map that the brackets name, and the rest of their terms, still masked. */
function readOn({ detail = '' }: ReadParts): { on: { map?: string }; rest: string[] } {
  const all = terms(detail);
  const map = /^on (?:\[\[(.+)\]\]|(.+))$/i.exec(all.at(-1) ?? '');
  return map ? { on: { map: words(map[1] ?? map[2] ?? '') }, rest: all.slice(0, -1) } : { on: {}, rest: all };
}

const detailOf = ({ map }: MapMark, ...first: string[]): string =>
  [...first, ...(map ? [`on [[${map}]]`] : [])].join(', ');

/** The map that a mark is about: the one that it names, else its own page, else the party's, else the only one. */
export function mapOf(
  { map }: MapMark,
  { place, directory }: Pick<Folding, 'place' | 'directory'>,
  partyMap: string | null,
): Page | undefined {
  const found = map === undefined ? directory.at(place.page) : directory.find(map);
  if (found?.kind === 'map') return found;
  const all = directory.ofKind('map');
  if (map !== undefined) return all.find(({ name }) => sameName(name, linkText(map)));
  return directory.at(partyMap ?? '') ?? (all.length === 1 ? all[0] : undefined);
}

function fold(state: MapsState, mark: MapMark, at: Folding): void {
  const path = mapOf(mark, at, state.partyMap)?.path;
  if (path === undefined) {
    return at.problem(
      mark.map ? `No map is called “${linkText(mark.map)}”.` : 'Say which map, as in (on [[The Fen]]).',
    );
  }
  state.maps.set(path, { mark, place: at.place, before: state.maps.get(path) });
  if (mark.kind === 'travel') state.partyMap = path;
}

function shown(label: string, { map }: MapMark, subject: string, small: SmallPrint, result?: string): Shown {
  return { role: 'change', label, subject, notes: map ? [`on [[${map}]]`] : [], result, small };
}

const cellWords = (blocks: readonly string[]): string =>
  countOf(blocks) <= 3 ? blocks.join(', ') : counted(countOf(blocks), 'cell');

const COMMON = { form: 'quote', isNew: true, fold } as const;

export const pin: MarkKind<PinMark, MapsState> = {
  ...COMMON,
  kind: 'pin',
  labels: ['Pin'],
  example: '> **Pin:** [[Harrow]] (on [[The Fen]]) → **0202**',

  read(parts) {
    const { on } = readOn(parts);
    const [name, result] = [words(on.map ? parts.subject : parts.whole), words(parts.result ?? '')];
    const at = readSpot(result);
    if (!name) return 'A pin needs a name.';
    return at || REMOVED.test(result) ? { kind: 'pin', ...on, name, at } : `After its arrow a pin has ${SPOTS}.`;
  },
  write: (mark) => ({
    label: 'Pin',
    subject: escapeWords(mark.name),
    detail: detailOf(mark),
    result: mark.at ?? 'Removed',
  }),
  show: (mark) => shown('Pin', mark, mark.name, [mark.at ? 'Pinned: ' : 'Unpinned: ', mark.name], mark.at ?? 'Removed'),
};

export const route: MarkKind<RouteMark, MapsState> = {
  ...COMMON,
  kind: 'route',
  labels: ['Route'],
  example: '> **Route:** [[Harrow]] (to [[Old Mill]], on [[The Fen]])',

  read(parts) {
    const { on, rest } = readOn(parts);
    const far = /^to (.+)$/i.exec(rest[0] ?? '')?.[1];
    const [from, to] = (far ? [parts.subject, far] : parts.subject.split(/ to /i)).map(words);
    if (!from || !to) return 'A route runs from one pin to another.';
    return { kind: 'route', ...on, from, to, isRemoved: REMOVED.test(parts.result ?? '') };
  },
  write: (mark) => ({
    label: 'Route',
    subject: escapeWords(mark.from),
    detail: detailOf(mark, `to ${escapeTerm(mark.to)}`),
    result: mark.isRemoved ? 'Removed' : undefined,
  }),
  show(mark) {
    const ends = `${mark.from} to ${mark.to}`;
    return shown(
      'Route',
      mark,
      ends,
      [mark.isRemoved ? 'Route gone: ' : 'New route: ', ends],
      mark.isRemoved ? 'Removed' : undefined,
    );
  },
};

export const terrain: MarkKind<TerrainMark, MapsState> = {
  ...COMMON,
  kind: 'terrain',
  labels: ['Terrain'],
  example: '> **Terrain:** 0101 0203–0205 (on [[The Fen]]) → **Marsh**',

  read(parts) {
    const [blocks, name] = [readBlocks(parts.subject), words(parts.result ?? '')];
    if (!blocks || !name) return blocks ? 'Name the terrain after an arrow.' : NO_CELLS;
    return { kind: 'terrain', ...readOn(parts).on, blocks, terrain: REMOVED.test(name) ? null : name };
  },
  write: (mark) => ({
    label: 'Terrain',
    subject: mark.blocks.join(' '),
    detail: detailOf(mark),
    result: escapeWords(mark.terrain ?? 'Cleared'),
  }),
  show(mark) {
    const [name, cells] = [mark.terrain ?? 'Cleared', cellWords(mark.blocks)];
    return shown('Terrain', mark, cells, ['', name, `: ${cells}`], name);
  },
};

export const veil: MarkKind<VeilMark, MapsState> = {
  ...COMMON,
  kind: 'veil',
  labels: ['Veil', 'Veil lifts'],
  example: '> **Veil lifts:** 0101 0203–0205 (on [[The Fen]])',

  read(parts) {
    const blocks = readBlocks(parts.subject);
    return blocks ? { kind: 'veil', ...readOn(parts).on, blocks, isLifted: parts.label !== 'Veil' } : NO_CELLS;
  },
  write: (mark) => ({
    label: mark.isLifted ? 'Veil lifts' : 'Veil',
    subject: mark.blocks.join(' '),
    detail: detailOf(mark),
  }),
  show(mark) {
    const [cells, result] = [cellWords(mark.blocks), mark.isLifted ? 'Revealed' : 'Veiled'];
    return shown('Veil', mark, cells, [`${result}: `, cells], result);
  },
};

/** The name of the pin at which a journey ends, if its line gives one. */
export function pinReached({ notes }: TravelMark): string | undefined {
  return notes.find((note) => note.startsWith('at '))?.slice('at '.length);
}

export const travel: MarkKind<TravelMark, MapsState> = {
  ...COMMON,
  kind: 'travel',
  labels: ['Travel'],
  example: '> **Travel:** 0404 (marsh, on [[The Fen]])',

  read(parts) {
    const { on, rest } = readOn(parts);
    const to = readSpot(parts.subject.replace(/^to /i, ''));
    if (!to) return `The party travels to ${SPOTS}.`;
    const by = /^by [\d. ]+$/i.test(rest.at(-1) ?? '') ? readBlocks(rest.at(-1)?.slice(3) ?? '') : null;
    return { kind: 'travel', ...on, to, by: by ?? [], notes: (by ? rest.slice(0, -1) : rest).map(words) };
  },
  write: (mark) => ({
    label: 'Travel',
    subject: mark.to,
    detail: detailOf(mark, ...mark.notes.map(escapeTerm), ...(mark.by.length > 0 ? [`by ${mark.by.join(' ')}`] : [])),
  }),
  show(mark) {
    const pinned = pinReached(mark);
    const after = mark.notes.flatMap((note) => (note === `at ${pinned}` ? [] : `, ${note}`)).join('');
    const goal = pinned ?? mark.to;
    const isNameless = !pinned && readPoint(goal) !== null;
    const nameless: SmallPrint = mark.map ? ['Travel on ', `[[${mark.map}]]`, after] : ['', 'Travel on', after];
    return shown('Travel', mark, goal, isNameless ? nameless : ['Travel to ', goal, after]);
  },
  brings: (_mark, _next, { together }) => together,
};
