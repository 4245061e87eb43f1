import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { printMark } from '../../game/marks.ts';
import { report } from '../../game/report.ts';
import { costMarks, journeyTo } from '../../game/travel.ts';
import { anyWords, ledgerOf, markOn } from '../../testing/campaigns.ts';
import { Geometry } from './rules/geometry.ts';
import { GRIDS, readMapSettings } from './rules/settings.ts';
import { blocksOf, cellName, namesIn, readBlocks, readCell } from './rules/spots.ts';
import { sceneOf, unveiledPart } from './scene.ts';
import { shapesOf } from './shapes.ts';
import { logOf } from './state.ts';

const FEN = 'maps/The Fen.md';
const marks = (...lines: string[]) => lines.map((line) => `> **${line.replace(':', ':**')}\n\n`).join('');

function campaign(front: string, before: string[], ...entries: string[][]) {
  const ledger = ledgerOf({
    'campaign.md': marks('Track: Bread (now 4) → +4'),
    'notes/Harrow.md': '---\naliases: [The town]\n---\n',
    [FEN]: `---\n${front}\n---\n${marks(...before)}`,
    ...Object.fromEntries(entries.map((lines, at) => [`journal/${at + 1} Day.md`, marks(...lines)])),
  });
  const settings = ledger.summary(FEN)!.map!;
  const sceneIn = (state) => sceneOf(logOf(state, FEN), settings, new Geometry(settings), ledger.directory);
  return { ledger, sceneIn, scene: sceneIn(ledger.latest()) };
}

test('a map is its own page’s marks and then the story’s, so an old entry has the map of its day', () => {
  const { ledger, sceneIn, scene } = campaign(
    'grid: hex',
    [
      'Terrain: 0101-0202 → Forest',
      'Pin: [[Harrow]] → 0202',
      'Pin: The ferry → 0204',
      'Route: [[Harrow]] to The ferry',
    ],
    ['Travel: 0202 (on [[The Fen]])', 'Terrain: 0101 (on the fen) → Cleared'],
    ['Travel: 0404 (by 0303)', 'Pin: [[The town]] → 0505', 'Pin: the ferry → Removed'],
  );
  expect(ledger.problems()).toEqual([]);
  const first = sceneIn(ledger.stateAfter('journal/1 Day.md'));
  expect([first.trail, [...first.terrain.keys()], first.routes.length]).toEqual([
    ['0202'],
    ['0102', '0201', '0202'],
    1,
  ]);
  expect([scene.trail, scene.routes]).toEqual([['0202', '0303', '0404'], []]);
  expect(report(ledger).maps).toEqual([{ name: 'The Fen', party: '0404', pins: [{ name: 'The town', at: '0505' }] }]);
});

test('a line that names no map there is has a problem, and in a campaign with no map it is prose', () => {
  expect(campaign('', [], ['Travel: 0101 (on [[The Moor]])']).ledger.problems()).toMatchObject([
    { message: 'No map is called “The Moor”.' },
  ]);
  const old = ledgerOf({ 'journal/1 Day.md': marks('Travel: three days by cart', 'Terrain: 0101 → hills') });
  expect([old.problems(), old.counted()]).toEqual([[], []]);
});

test('the party lifts the veil around it, and nothing under the rest is told', () => {
  const before = ['Terrain: 0101–0909 → Marsh', 'Pin: Near → 0203', 'Pin: Far → 0909', 'Route: Near to Far'];
  const { scene } = campaign('veil: yes', before, ['Travel: 0202', 'Veil lifts: 0808', 'Veil: 0201']);
  const known = unveiledPart(scene);
  expect([...known.terrain.keys()]).toEqual(['0102', '0103', '0202', '0203', '0302', '0303', '0808']);
  expect([known.pins.map(({ name }) => name), known.routes]).toEqual([['Near'], []]);
});

test('a journey costs each cell that it enters, uses a day’s bread, and rolls where it ends', () => {
  const front = 'grid: square\nstep: 1 day\nroll: {Road}\nuses: Bread\nterrain:\n  marsh: { step: 2 days, roll: Bog }';
  const { ledger, scene } = campaign(front, ['Terrain: 0301 → Marsh', 'Pin: [[Harrow]] → 0301'], ['Travel: 0101']);
  const journey = journeyTo(scene, '0301');
  const costs = costMarks(journey, 'Bread', { games: [], state: ledger.latest() }, []);
  expect([journey.travel, ...costs].map(printMark)).toEqual([
    '> **Travel:** 0301 (at [[Harrow]], marsh, by 0201)',
    '> **Time passes:** 3 days (now Day 4)',
    '> **Track:** Bread (now 1) → **−3**',
  ]);
  expect([journey.roll, journeyTo(scene, '0201').roll]).toEqual(['Bog', 'Road']);
  expect(journeyTo({ ...scene, trail: [] }, '0301')).toMatchObject({ time: {}, roll: undefined });
});

describe('a map’s settings', () => {
  test.each([
    [
      { Grid: 'Hexes', size: '12x8', Veil: 'on' },
      { grid: 'hex', columns: 12, rows: 8, veil: true },
    ],
    [
      { grid: 'squares', size: ['12', '8'] },
      { grid: 'square', columns: 12, rows: 8 },
    ],
    [
      { image: [['fen.png']], cell: '80px' },
      { image: 'images/fen.png', grid: undefined, cell: 80 },
    ],
    [{ image: '..\\images\\north\\fen.png' }, { image: 'images/north/fen.png' }],
    [{ image: '![[fen.png|400]]' }, { image: 'images/fen.png' }],
    [{ terrain: { Marsh: '2 days' } }, { terrain: [{ name: 'Marsh', time: { day: 2 } }] }],
    [
      { terrain: [{ Marsh: { step: '2 days' } }, 'Heath'] },
      { terrain: [{ name: 'Marsh', time: { day: 2 } }, { name: 'Heath' }] },
    ],
  ])('%j are read as people type them', (front, settings) => {
    expect(readMapSettings(front)).toMatchObject({ settings, problems: [] });
  });

  test.each([
    ['Steps: 1 day', 'A map has no “Steps”. Call it “step”.'],
    ['fog of war: true', 'A map has no “fog of war”. Call it “veil”.'],
    ['terrain:\n  Marsh: { time: 2 days }', 'Marsh can have a step, a roll and a colour, but no “time”.'],
    ['grid: triangles', 'A map’s grid cannot be “triangles”. It can be hex, pointy hex or square.'],
    ['size: 5000 x 5000', 'A map’s size cannot be “5000 x 5000”. It can be columns × rows, up to 200 each.'],
    [
      'terrain:\n  Lava:\n    colour: #c0391b',
      'The colour of Lava is empty. One that starts with # needs quotes, as in "#aa3311".',
    ],
  ])('%j is a problem, and the map still opens', (front, message) => {
    const { ledger, scene } = campaign(front, []);
    expect(ledger.problems()).toMatchObject([{ page: FEN, message }]);
    expect(scene.geometry.last).toEqual({ col: 20, row: 15 });
  });
});

test('veiled cells are shaded, so that seen ground with no terrain stands out', () => {
  const shaded = (front: string) => {
    const { scene } = campaign(`grid: square\nsize: 5\n${front}`, [], ['Travel: 0303 (on [[The Fen]])']);
    const [box, inks] = [
      { x: 0, y: 0, width: 900, height: 900 },
      { paper: 'white', ink: 'black', accent: 'red' },
    ];
    return shapesOf(scene, { box, scale: 0.2, inks, veilOpacity: 1 }).flatMap((shape) =>
      shape.colour === 'black' && 'path' in shape && !shape.width ? shape.path.split('M').slice(1) : [],
    ).length;
  };
  expect([shaded('veil: true\nsight: 0'), shaded('')]).toEqual([24, 0]);
});

test('a route is edged with paper, so that it shows on an image of the ink’s own colour', () => {
  const { scene } = campaign('grid: hex', ['Pin: Ford → 0202', 'Pin: Mill → 0204', 'Route: Ford to Mill']);
  const inks = { paper: 'white', ink: 'black', accent: 'red' };
  const shapes = shapesOf(scene, { box: { x: 0, y: 0, width: 900, height: 900 }, scale: 0.01, inks, veilOpacity: 1 });
  expect(shapes.map(({ colour }) => colour)).toEqual(['white', 'black']);
});

describe('the trail', () => {
  const at = (col: number, row: number) => cellName({ col, row });
  const drawn = (spots: string[], box = { x: 0, y: 0, width: 9000, height: 9000 }) => {
    const travels = spots.map((spot) => `Travel: ${spot} (on [[The Fen]])`);
    const { scene } = campaign('grid: square\nsize: 120', [], travels);
    const shapes = shapesOf(scene, { box, scale: 0.01, inks: { paper: '', ink: '', accent: 'red' }, veilOpacity: 1 });
    return shapes.flatMap((shape) => (shape.colour === 'red' && 'path' in shape ? shape.path.split('M').slice(1) : []));
  };

  test('keeps every step and only the latest long ways, each once', () => {
    const steps = Array.from({ length: 120 }, (_, step) => at(120 - step, 120 - step));
    const leaps = Array.from({ length: 60 }, (_, leap) => [at(1 + leap, 50), at(2 + leap, 1)]).flat();
    const ways = drawn([...steps, ...leaps, at(60, 50)]);
    expect(ways).toHaveLength(119 + 100);
    expect(ways).toContain('4046 3366L4114 34');
    expect(ways).not.toContain('34 34L34 3366');
  });

  test('is drawn in a part of the map that it only crosses, and not in one that it misses', () => {
    const spots = [at(1, 1), at(100, 1), at(100, 100)];
    expect(drawn(spots, { x: 3000, y: 0, width: 100, height: 100 })).toEqual(['34 34L6766 34']);
  });
});

const anyCell = fc.record({ col: fc.integer({ min: 1, max: 120 }), row: fc.integer({ min: 1, max: 120 }) });

test('on every grid a cell holds its centre, and a line goes from neighbour to neighbour', () => {
  fc.assert(
    fc.property(fc.constantFrom(...GRIDS), anyCell, anyCell, (grid, from, to) => {
      const geometry = new Geometry(readMapSettings({ grid, size: '121' }).settings);
      expect(geometry.cellAt(geometry.centre(from))).toEqual(from);
      expect(geometry.within({ ...geometry.centre(from), width: 0, height: 0 })).toContainEqual(from);
      const line = geometry.line(from, to);
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      for (const [at, cell] of line.slice(1).entries()) expect(geometry.around(line[at], 1)).toContainEqual(cell);
    }),
    { numRuns: 60 },
  );
});

test('a stroke’s cells, and whatever a player calls things, read back as they were written', () => {
  fc.assert(
    fc.property(fc.array(anyCell, { minLength: 1 }), anyWords, anyWords, (cells, one, other) => {
      const blocks = blocksOf(cells);
      expect(new Set(namesIn(readBlocks(blocks.join(' '))!))).toEqual(new Set(cells.map(cellName)));
      const written = [
        { kind: 'pin', name: one, at: '412, 230' },
        { kind: 'route', from: one, to: other, isRemoved: true },
        { kind: 'terrain', blocks, terrain: one },
        { kind: 'veil', blocks, isLifted: true },
        { kind: 'travel', to: cellName(cells[0]), by: cells.map(cellName), notes: [`at ${one}`] },
      ];
      for (const mark of written.flatMap((each) => [each, { ...each, map: 'Fen|The Fen, (old)' }])) {
        expect(markOn(printMark(mark))).toEqual(mark);
      }
    }),
  );
});

test.each(GRIDS)('on a %s grid, a way along the edge skips no cell', (grid) => {
  const geometry = new Geometry(readMapSettings({ grid, size: '7 × 7' }).settings);
  const edge = namesIn(['0101–0107', '0101–0701', '0701–0707', '0107–0707']).map((name) => readCell(name)!);
  for (const line of edge.flatMap((from) => edge.map((to) => geometry.line(from, to)))) {
    for (const [at, cell] of line.slice(1).entries()) expect(geometry.around(line[at], 1)).toContainEqual(cell);
  }
});

test('terrains can be named on one line', () => {
  const { settings, problems } = readMapSettings({ terrain: 'Marsh, Salt flat', site: 'my own note' });
  expect([settings.terrain.map(({ name }) => name), problems]).toEqual([['Marsh', 'Salt flat'], []]);
});

test('a printed grid can start above or to the left of its image', () => {
  expect(readMapSettings({ offset: '-12, −30' })).toMatchObject({ settings: { offset: { x: -12, y: -30 } } });
});
