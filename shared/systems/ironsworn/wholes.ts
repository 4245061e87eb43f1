/** A whole planet, settlement or person: the oracles that the books roll together for one. */

export interface Whole {
  /** `Planet` */
  readonly kind: string;
  /** The table that names it. */
  readonly name?: string;
  /** In order. `<Table>` stands for the result of an earlier table. */
  readonly tables: readonly string[];
  /** Some of those have a column for each region. */
  readonly byRegion?: true;
}

const each = (collection: string, ...names: string[]): string[] => names.map((name) => `${collection}: ${name}`);

const WHOLES: readonly Whole[] = [
  {
    kind: 'Person',
    name: 'Name',
    tables: ['Character: First Look', 'Initial Disposition', 'Character Role', 'Character Goal'],
  },
  {
    kind: 'Person',
    name: 'Name',
    tables: [
      'Character Role',
      'Character Goal',
      'Character Descriptor',
      ...each('Character', 'Activity', 'Disposition'),
    ],
  },
  {
    kind: 'Island',
    name: 'Island Name',
    tables: [...each('Island Landscape', 'Size', 'Terrain'), 'Coastline Aspects', 'Offshore Observations'],
  },
  {
    kind: 'Planet',
    byRegion: true,
    name: '<Planetary Class>: Sample Names',
    tables: [
      'Planetary Class',
      ...each('<Planetary Class>', 'Atmosphere', 'Observed From Space', 'Planetside Feature', 'Life', 'Settlements'),
    ],
  },
  {
    kind: 'Settlement',
    byRegion: true,
    name: 'Settlement Name',
    tables: [
      'Settlement: Location',
      'Population',
      ...each('Settlement', 'First Look', 'Initial Contact', 'Authority'),
      'Settlement Projects',
      'Settlement Trouble',
    ],
  },
  {
    kind: 'Settlement',
    name: 'Quick Settlement Name',
    tables: ['Region', 'Location', 'Location Descriptor', 'Settlement Trouble'],
  },
  {
    kind: 'Starship',
    name: 'Starship Name',
    tables: ['Starship Type', ...each('Starship', 'First Look', 'Initial Contact')],
  },
  {
    kind: 'Faction',
    name: 'Faction Name Template',
    tables: ['Faction Type', 'Faction: Influence', 'Faction Projects', 'Faction Quirks', 'Faction Rumors'],
  },
  {
    kind: 'Creature',
    tables: [...each('Creature', 'Environment', 'Scale'), 'Creature First Look', 'Encountered Behavior'],
  },
  // Datasworn 0.1 renamed the collection.
  ...['Derelicts', 'Derelict'].map((collection) => ({
    kind: 'Derelict',
    name: 'Starship Name',
    tables: [
      `${collection}: Location`,
      `Derelict Type (by location): <${collection}: Location>`,
      ...each(collection, 'Condition', 'Outer First Look', 'Inner First Look'),
    ],
  })),
  {
    kind: 'Precursor vault',
    tables: each('Precursor Vault', 'Location', 'Scale', 'Form', 'Shape', 'Material', 'Outer First Look'),
  },
  { kind: 'Sector', name: 'Sector Name', tables: ['Stellar Object', 'Sector Trouble'] },
  { kind: 'Site', name: 'Site Name: Format', tables: [...each('Site Nature', 'Theme', 'Domain'), 'Challenge Rank'] },
  {
    kind: 'Monstrosity',
    tables: ['Monstrosity: Size', 'Primary Form', ...each('Monstrosity', 'Characteristics', 'Abilities')],
  },
];

const EARLIER = /<([^<>]+)>/;

/** Those for which the game has the tables. */
export function wholesOf(has: (table: string) => boolean): Whole[] {
  return WHOLES.filter(({ name, tables }) =>
    [...tables, name ?? []].flat().every((table) => EARLIER.test(table) || has(table)),
  );
}

/** Rolls each of its tables, and then its name. */
export function rollWhole<Rolled extends { readonly result: string }>(
  { kind, name, tables }: Whole,
  roll: (table: string) => Rolled,
): { name: string; rolls: Rolled[] } {
  const results = new Map<string, string>();
  const rollOn = (table: string): Rolled => {
    const rolled = roll(table.replace(EARLIER, (_, earlier: string) => results.get(earlier) ?? ''));
    // A result may go on to describe itself, after a comma.
    results.set(table, rolled.result.replace(/,.*/, ''));
    return rolled;
  };
  const rolls = tables.map(rollOn);
  return { rolls, name: name ? rollOn(name).result.replace(/ ?\([^()]*\)/g, '') : kind };
}

const PLACES = ['Island', 'Planet', 'Settlement', 'Derelict', 'Precursor vault', 'Sector', 'Site'];

/** The `kind` of its note, which decides where the note is listed. */
export const noteKindOf = ({ kind }: Whole): string => (PLACES.includes(kind) ? 'place' : kind.toLowerCase());
