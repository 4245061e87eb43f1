/** How each terrain looks: a colour, and a sign for those who cannot tell colours apart. */
import { nameKey, sameName } from '../../pages/names.ts';
import type { MapSettings } from './rules/settings.ts';

export interface Terrain {
  readonly name: string;
  readonly colour: string;
  /** Strokes, each a run of x and y from a cell's centre, where the cell is 20 across. With none, its initial is drawn. */
  readonly sign?: readonly (readonly number[])[];
}

const tuft = (x: number): number[][] => [
  [x - 1.2, -1, x, 1.5, x + 1.2, -1],
  [x, 1.5, x, -1.8],
];
const wave = (y: number): number[] => [-3, y, -1.5, y - 0.9, 0, y, 1.5, y - 0.9, 3, y];

// prettier-ignore
const BUILT_IN: readonly (Terrain & { readonly also: string })[] = [
  { name: 'Plain', also: 'plains grass grassland field fields', colour: '#b9b25c', sign: [[-3, 1, -1, 1], [0.5, -0.5, 3, -0.5]] },
  { name: 'Forest', also: 'wood woods jungle', colour: '#3f8a4f', sign: [[0, 3, 0, 1.2, -2.2, 1.2, 0, -3, 2.2, 1.2, 0, 1.2]] },
  { name: 'Hills', also: 'hill', colour: '#b58548', sign: [[-3.5, 1.5, -2.2, -0.4, -0.8, -0.4, 0.5, 1.5], [0, 0.2, 1, -1, 2.2, -1, 3.5, 1]] },
  { name: 'Mountains', also: 'mountain peaks', colour: '#84736a', sign: [[-3.5, 2, -1, -2.8, 0.6, 0.2, 1.5, -1.2, 3.5, 2]] },
  { name: 'Marsh', also: 'swamp fen bog', colour: '#748a55', sign: [...tuft(-1.7), ...tuft(1.7)] },
  { name: 'Water', also: 'sea lake river ocean', colour: '#3f83b8', sign: [wave(-0.5), wave(1.5)] },
  { name: 'Desert', also: 'sand waste', colour: '#e3b653', sign: [[-2.4, 1, -2, 1], [-0.2, -1.2, 0.2, -1.2], [2, 1, 2.4, 1]] },
  { name: 'Snow', also: 'ice tundra', colour: '#a4c6d4', sign: [[0, -2.4, 0, 2.4], [-2.1, -1.2, 2.1, 1.2], [-2.1, 1.2, 2.1, -1.2]] },
];

export function terrainCalled(name: string, { terrain }: Pick<MapSettings, 'terrain'>): Terrain {
  const key = nameKey(name);
  const known = BUILT_IN.find((each) => sameName(each.name, name) || each.also.split(' ').includes(key));
  const hue = [...key].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  const own = terrain.find((each) => sameName(each.name, name))?.colour;
  return { name, colour: own ?? known?.colour ?? `hsl(${hue}, 45%, 52%)`, sign: known?.sign };
}

/** What a map's brush offers: the usual terrains, and those that its settings or its cells name. */
export function terrainsFor(settings: MapSettings, painted: Iterable<string>): Terrain[] {
  const names = [...BUILT_IN, ...settings.terrain].map(({ name }) => name).concat([...new Set(painted)]);
  const firsts = names.filter((name, index) => names.findIndex((other) => sameName(other, name)) === index);
  return firsts.map((name) => terrainCalled(name, settings));
}
