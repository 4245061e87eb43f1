/** What a generated campaign of Starforged has besides: moves, momentum, cards, and a journey on a map. */
import { cellName } from '#shared/systems/maps/rules/spots.ts';

const CELLS = 30;
const CARDS = ['Hearts', 'Spades'].flatMap((suit) => [2, 3, 4, 5, 6, 7, 8, 9, 10].map((rank) => `${rank} of ${suit}`));

const at = (col: number, row: number) => cellName({ col, row });
const MAP_MARKS = [
  `Terrain:** ${at(1, 1)}–${at(CELLS, CELLS)} → Water`,
  ...Array.from({ length: CELLS }, (_, pin) => `Pin:** Station ${pin} → ${at(1 + pin, 1 + ((pin * 7) % CELLS))}`),
];

export const FORGE_SETTINGS = 'game: starforged\ncalendar: days\n';
export const FORGE_PAGES: [path: string, text: string][] = [
  ['maps/Sector.md', `---\ngrid: hex\nsize: ${CELLS}\n---\n${MAP_MARKS.map((mark) => `> **${mark}\n\n`).join('')}`],
];

/** Each call of the result gives the marks of the next act. */
export function forgeMarks(upTo: (most: number) => number, phrase: (words: number) => string, characters: string[]) {
  let [day, drawn] = [1, 0];
  const travel = () => [
    `> **Travel:** ${at(upTo(CELLS), upTo(CELLS))} (on [[Sector]])`,
    `> **Time passes:** 1 day (now Day ${++day})`,
  ];
  const draw = () => {
    if (drawn < CARDS.length) return [`> **Draw:** Playing cards (${51 - drawn} left) → **${CARDS[drawn++]}**`];
    drawn = 0;
    return ['> **Shuffle:** Playing cards'];
  };
  const move = () => {
    const [who, die] = [`[[${characters[upTo(characters.length) - 1]}]]`, 2 + upTo(4)];
    const dice = `Stat = Edge, Adds = 0; d6: ${die}; 2d10: 1 2; Edge 0, score ${die}`;
    return [
      `> **Move:** ${who}: Face Danger: ${phrase(4)} (${dice}; “${phrase(7)}.”) → **Strong hit**`,
      `> **Track:** ${who}: Momentum → **${upTo(2) === 1 ? '+1' : '−1'}**`,
    ];
  };
  return (): string[] => [travel, draw, move, move, move][upTo(5) - 1]!();
}
