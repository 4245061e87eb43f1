/** What a map's front matter says of it. */
import { imageNamed } from '../../../pages/named-image.ts';
import { entryOf, onOrOff } from '../../../pages/settings.ts';
import { readDuration, type Duration } from '../../../text/durations.ts';
import { LONGEST_SIDE, type Point } from './spots.ts';

export const GRIDS = ['hex', 'pointy hex', 'square'] as const;
export type Grid = (typeof GRIDS)[number];

/** What one step costs, and the table that it rolls. */
export interface Step {
  readonly time?: Duration;
  readonly roll?: string;
}

export interface TerrainSettings extends Step {
  readonly name: string;
  readonly colour?: string;
}

export interface MapSettings {
  /** Its path in the campaign. */
  readonly image?: string;
  readonly grid?: Grid;
  readonly columns?: number;
  readonly rows?: number;
  /** On an image: the pixels between the centres of two cells, and where the grid starts. */
  readonly cell?: number;
  readonly offset?: Point;
  readonly veil: boolean;
  /** How many cells the party sees around it. */
  readonly sight: number;
  readonly step: Step;
  /** The item of which each day on the road uses one. */
  readonly uses?: string;
  readonly terrain: readonly TerrainSettings[];
}

const FARTHEST_SIGHT = 10;
/** The unseen squares of an image with no grid are small. */
const USUAL_SIGHT = { grid: 1, bare: 4 };

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** YAML reads `{A table}` as a map and `[[A link]]` as a list, and both are meant as a name. */
function wordsOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(wordsOf).join(', ');
  return isFields(value) ? Object.keys(value).join(', ') : String(value ?? '').replace(/^[\s{[]+|[\s}\]]+$/g, '');
}

/** A map's entries, whether or not they are written as a list. A name alone has no value. */
function entriesIn(value: unknown): [name: string, value: unknown][] {
  if (typeof value === 'string') return value.split(',').flatMap((name) => (name.trim() ? [[name.trim(), '']] : []));
  if (!Array.isArray(value)) return Object.entries(isFields(value) ? value : {});
  return value.flatMap(entriesIn);
}

function within(least: number, most: number): (typed: string) => number | null {
  return (typed) => (+typed >= least && +typed <= most ? +typed : null);
}

function readGrid(typed: string): Grid | 'none' | null {
  if (/^(?:pointy(?:[ -]top(?:ped)?)?|vertical)(?: hex\w*)?$/i.test(typed)) return 'pointy hex';
  if (/^(?:flat(?:[ -]top(?:ped)?)? )?hex\w*$/i.test(typed)) return 'hex';
  return /^squares?$/i.test(typed) ? 'square' : /^(?:none|no|off|false)$/i.test(typed) ? 'none' : null;
}

/** `20 × 15`, or one number for the columns alone. */
function readSize(typed: string): number[] | null {
  const sides = typed.split(/ ?(?:[x×*,]|by) ?| /i).map(within(1, LONGEST_SIDE));
  return sides.length <= 2 && sides.every(Number.isInteger) ? (sides as number[]) : null;
}

/** A grid may start outside its image, so either number can be below zero. */
function readOffset(typed: string): Point | null {
  const found = /^(-?\d+(?:\.\d+)?)(?: ?px)?[ ,;x×]+(-?\d+(?:\.\d+)?)(?: ?px)?$/i.exec(typed.replace(/[−–]/g, '-'));
  return found && { x: Number(found[1]), y: Number(found[2]) };
}

/** What people write for a setting. Any other key that Sortes does not know is the player's own. */
const MISTAKEN = {
  step: /^steps$/i,
  roll: /^rolls$/i,
  uses: /^use$/i,
  terrain: /^terrains$/i,
  veil: /^(?:fog\b|veiled$)/i,
};

function mistakenKeys(frontMatter: Fields): string[] {
  return Object.entries(MISTAKEN).flatMap(([key, mistaken]) => {
    const typed = Object.keys(frontMatter).find((each) => mistaken.test(each));
    return typed && entryOf(frontMatter, key) === undefined ? `A map has no “${typed}”. Call it “${key}”.` : [];
  });
}

export function describesMap(frontMatter: Fields): boolean {
  return ['image', 'grid', 'size', 'veil', 'step', 'terrain'].some((key) => entryOf(frontMatter, key) !== undefined);
}

/** Takes front matter that was read as text. A setting that cannot be read is left out, and `problems` says so. */
export function readMapSettings(frontMatter: Fields): { settings: MapSettings; problems: string[] } {
  const problems = mistakenKeys(frontMatter);
  function field<Value>(
    from: Fields,
    key: string,
    read: (typed: string) => Value | null,
    good = '',
  ): Value | undefined {
    const typed = wordsOf(entryOf(from, key));
    const value = typed ? read(typed) : undefined;
    if (value === null) problems.push(`A map’s ${key} cannot be “${typed}”. It can be ${good}.`);
    return value ?? undefined;
  }
  const stepIn = (from: Fields): Step => ({
    time: field(from, 'step', readDuration, 'a stretch of time, such as 1 day or 4 hours'),
    roll: field(from, 'roll', String),
  });
  const readColour = (typed: string): string | null => (/^(?:#[\da-f]{3,8}|[a-z]+)$/i.test(typed) ? typed : null);

  const image = imageNamed(frontMatter, 'image') ?? undefined;
  const grid = field(frontMatter, 'grid', readGrid, 'hex, pointy hex or square');
  const [columns, rows] = field(frontMatter, 'size', readSize, `columns × rows, up to ${LONGEST_SIDE} each`) ?? [];
  const terrain = entriesIn(entryOf(frontMatter, 'terrain')).map(([name, value]): TerrainSettings => {
    const own = isFields(value) ? value : { step: value };
    const unknown = Object.keys(own).find((key) => !/^(?:step|roll|colou?r)$/i.test(key));
    if (unknown) problems.push(`${name} can have a step, a roll and a colour, but no “${unknown}”.`);
    const coloured = { colour: entryOf(own, 'colour') ?? entryOf(own, 'color') };
    if (coloured.colour === '') {
      problems.push(`The colour of ${name} is empty. One that starts with # needs quotes, as in "#aa3311".`);
    }
    return { name, ...stepIn(own), colour: field(coloured, 'colour', readColour, 'a name, or "#aa3311" in quotes') };
  });
  const shape = grid === undefined || grid === 'none' ? (image ? undefined : 'hex') : grid;
  const settings: MapSettings = {
    image,
    grid: shape,
    columns,
    rows,
    cell: field(frontMatter, 'cell', (typed) => within(4, 10_000)(typed.replace(/ ?px$/i, '')), 'a number of pixels'),
    offset: field(frontMatter, 'offset', readOffset, 'two numbers of pixels, such as 12, 30'),
    veil: field(frontMatter, 'veil', (typed) => onOrOff.safeParse(typed).data ?? null, 'true or false') ?? false,
    sight:
      field(frontMatter, 'sight', within(0, FARTHEST_SIGHT), `from 0 to ${FARTHEST_SIGHT} cells`) ??
      USUAL_SIGHT[shape ? 'grid' : 'bare'],
    step: stepIn(frontMatter),
    uses: field(frontMatter, 'uses', String),
    terrain,
  };
  return { settings, problems };
}
