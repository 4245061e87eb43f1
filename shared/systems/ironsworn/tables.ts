/** A rulebook's oracles, with the rolls that its books make of several, and those that depend on where the story is. */
import { nameKey } from '../../pages/names.ts';
import { piecesOf } from '../../tables/calls.ts';
import type { TableSet } from '../../tables/catalogue.ts';
import { evenTable, type Row, type Table } from '../../tables/table.ts';
import type { ThreadsState } from '../threads/state.ts';
import { rankedThreads } from './marking.ts';
import type { Rulebook, SiteCard } from './rulebook.ts';
import type { Region } from './settings.ts';

export interface Surroundings {
  readonly region: Region;
  /** The sites that are being delved, the newest first. `about` names each one's theme and domain. */
  readonly sites: readonly { readonly name: string; readonly about: string }[];
}

/** Each is made if the game has every table that it calls, and none of its name. */
const JOINED: readonly (readonly [name: string, ...rows: string[]])[] = [
  ['Inspire', '{Action} {Theme}'],
  ['Descriptor and Focus', '{Descriptor} {Focus}'],
  ['Name', '{Ironlander Names: Table A}', '{Ironlander Names: Table B}'],
  ['Name', '{Character Name: Given Name} {Character Name: Family Name}'],
  ['Name', '{Given Name} {Character Name: Family Name}'],
  ['Sector Name', '{Sector Name: Prefix} {Sector Name: Suffix}'],
  ['Quick Settlement Name', '{Quick Settlement Name Generator: Prefix}{Quick Settlement Name Generator: Suffix}'],
  ['Aspect and Focus', '{Feature: Aspect} {Feature: Focus}'],
  ['Combat Event', '{Combat Event: Method} {Combat Event: Target}'],
  ['Trap', '{Trap: Event} {Trap: Component}'],
];

const DANGER = 'Reveal a Danger';

const callsOf = (text: string): string[] =>
  piecesOf(text).flatMap((piece) => ('table' in piece ? piece.table.name : []));

export function tablesOf(rulebook: Rulebook, { region, sites }: Surroundings): TableSet[] {
  const all = new Map(rulebook.oracles.flatMap(({ tables }) => tables.map((table) => [table.name, table] as const)));
  const joined = new Map<string, Table>();
  for (const [name, ...rows] of JOINED) {
    if (all.has(name) || joined.has(name)) continue;
    if (rows.flatMap(callsOf).every((called) => all.has(called))) joined.set(name, evenTable(name, rows));
  }
  const delved = sites.flatMap((site) => siteTables(rulebook, site, all.get(DANGER)));
  const forRegion = (table: Table): Table[] =>
    table.name.endsWith(`: ${region}`) ? [evenTable(table.name.slice(0, -region.length - 2), [`{${table.name}}`])] : [];
  const forSite = (table: Table): Table =>
    table.name === DANGER && delved[1] ? { ...table, rows: delved[1].rows } : table;
  const { credit } = rulebook.oracles[0] ?? {};
  const cards = (title: string, of: readonly SiteCard[]): TableSet => ({
    name: `Delve · ${title}s`,
    credit,
    tables: of.flatMap(({ name, features, dangers }) =>
      [features, dangers].map((table) => ({ ...table, name: `${name} ${title}: ${table.name}` })),
    ),
  });
  return [
    { name: rulebook.name, credit, tables: [...joined.values()] },
    { name: 'Sites', credit, tables: delved },
    ...rulebook.oracles.map((set) => ({
      ...set,
      tables: set.tables.flatMap((table) => [...forRegion(table), forSite(table)]),
    })),
    cards('Theme', rulebook.themes),
    cards('Domain', rulebook.domains),
  ].filter(({ tables }) => tables.length > 0);
}

/** The longest name wins, so that a Frozen Cavern is not taken for a Cavern. */
function cardIn(cards: readonly SiteCard[], about: string): SiteCard | undefined {
  return cards
    .filter(({ name }) => nameKey(about).includes(nameKey(name)))
    .sort((a, b) => b.name.length - a.name.length)[0];
}

/** A site's features, and its dangers: the theme's rows, the domain's, and then those of any site. */
function siteTables(
  { themes, domains }: Rulebook,
  { name, about }: Surroundings['sites'][number],
  danger?: Table,
): Table[] {
  const [theme, domain] = [cardIn(themes, about), cardIn(domains, about)];
  if (!theme || !domain) return [];
  const table = (what: string, rows: readonly Row[]): Table => ({
    name: `${name}: ${what}`,
    dice: 'd100',
    rows,
    problems: [],
  });
  const own = [...theme.dangers.rows, ...domain.dangers.rows];
  const last = own.at(-1)?.max ?? 0;
  return [
    table('Feature', [...theme.features.rows, ...domain.features.rows]),
    table('Danger', [...own, ...(danger?.rows ?? []).filter(({ min }) => min > last)]),
  ];
}

/** The sites that are being delved, for `Surroundings`. */
export function sitesOf(state: Pick<ThreadsState, 'threads'>): Surroundings['sites'] {
  return rankedThreads(state).flatMap(({ name, progress: { sort, about } }) =>
    sort === 'site' && about ? { name, about } : [],
  );
}
