/** A sheet in plain words, for exports and the command line. */
import type { Game } from '../../engine/game.ts';
import { sameOwner } from '../../ledger/key.ts';
import type { Listing, SheetRows } from '../../ledger/system.ts';
import { unlink } from '../../markdown/links.ts';
import type { Place } from '../../marks/kind.ts';
import type { Directory, Owner } from '../../pages/directory.ts';
import { notesOf } from './named.ts';
import { isCounted, rowsInFull, rowsOf, type Play, type Row } from './sheet.ts';
import { trackFigure } from './tally.ts';

/** `at the start`, `in entry 4, Under the customs house` */
export function whenWords({ page }: Place, directory: Directory): string {
  const entry = directory.at(page);
  if (entry?.kind !== 'entry') return 'at the start';
  return entry.number === null ? `in ${entry.name}` : `in entry ${entry.number}, ${entry.name}`;
}

/** A game gives a note or a foe nothing to show, until a mark does. */
function shownRows(play: Play, owner: Owner | null): Row[] {
  const rows = rowsInFull(play, owner);
  return owner?.kind === 'note'
    ? rows.filter(({ kind, place, value }) => (kind === 'condition' ? value : place))
    : rows;
}

/** `4 of 6`, `Hedge witch`. Nothing for what has no value. */
export function valueWords({ value, max }: Row): string {
  return typeof value === 'number' ? trackFigure(value, max) : unlink(value ?? '');
}

function foeWords(play: Play, foe: Owner): string {
  const said = shownRows(play, foe).map((row) =>
    row.kind === 'condition' ? row.name : `${row.name} ${valueWords(row)}`,
  );
  return notesOf(foe.name, said.join(', ')).join(': ');
}

/** A condition that holds is a Fact, so that system lists it. */
export function sheetListings(
  state: Play['state'],
  owner: Owner | null,
  directory: Directory,
  games: readonly Game[],
): Listing[] {
  const lineage = owner ? state.lineages.get(owner.path) : undefined;
  const departure = owner ? state.departures.get(owner.path) : undefined;
  const life = notesOf(
    lineage && unlink(lineage.tie),
    departure &&
      notesOf(`${departure.fate} ${whenWords(departure.place, directory)}`, unlink(departure.epitaph)).join(': '),
  );
  const play = { games, state };
  const rows = shownRows(play, owner);
  const lines = (...kinds: Row['kind'][]): string[] =>
    rows.filter((row) => kinds.includes(row.kind) && valueWords(row)).map((row) => `${row.name}: ${valueWords(row)}`);
  return [
    { title: 'Life', lines: life },
    { title: 'Details', lines: lines('text') },
    { title: 'Stats', lines: lines('stat', 'derived') },
    { title: 'Tracks', lines: lines('track', 'item') },
    { title: 'Foes', lines: owner ? [] : [...state.foes.values()].map((foe) => foeWords(play, foe.owner)) },
  ];
}

/** Items are among the tracks. Each list after those is left out while it is empty. */
function reportRows(rows: readonly Row[]): Record<string, unknown[]> {
  const valued = (wanted: (row: Row) => boolean): unknown[] =>
    rows.filter(wanted).map(({ name, value }) => ({ name, value: value ?? null }));
  const more = {
    limits: rows.flatMap(({ name, kind, min, max }) =>
      kind === 'track' ? { name, min: min ?? null, max: max ?? null } : [],
    ),
    derived: valued(({ kind }) => kind === 'derived'),
    texts: valued(({ kind, value }) => kind === 'text' && Boolean(value)),
    conditions: rows.flatMap(({ name, kind, value }) => (kind === 'condition' && value ? name : [])),
  };
  return {
    stats: valued(({ kind }) => kind === 'stat'),
    tracks: valued(isCounted),
    ...Object.fromEntries(Object.entries(more).filter(([, list]) => list.length > 0)),
  };
}

/** Every character, any note that has something on a sheet, and the foes. */
export function reportSheets(
  state: Play['state'],
  directory: Directory,
  added: SheetRows,
  games: readonly Game[],
): Record<string, unknown> {
  const play = { games, state };
  const held = [
    ...Object.values(added).flat(),
    ...state.stats.values(),
    ...state.tracks.values(),
    ...state.details.values(),
  ];
  const holders = new Set(held.map(({ owner }) => owner?.path));
  const owners = directory.pages.filter(({ kind, path }) => kind === 'character' || holders.has(path));
  const sheetOf = (holder: Owner | null): object => ({
    ...Object.fromEntries(
      Object.entries(added).map(([key, rows]) => [
        key,
        rows.filter(({ owner }) => sameOwner(owner, holder)).map(({ owner, ...fields }) => fields),
      ]),
    ),
    ...reportRows(shownRows(play, holder)),
  });
  const foes = [...state.foes.values()].map(({ owner }) => ({
    name: owner.name,
    ...reportRows(shownRows(play, owner)),
  }));
  return {
    characters: owners.map((owner) => ({
      name: owner.name,
      ...sheetOf(owner),
      fate: state.departures.get(owner.path)?.fate ?? null,
    })),
    ...((holders.has(undefined) || rowsOf(play, null).length > 0) && { world: sheetOf(null) }),
    ...(foes.length > 0 && { foes }),
  };
}
