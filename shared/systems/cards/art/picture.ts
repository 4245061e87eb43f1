/** A card as an SVG. Its colours are those of paper; a dark theme turns them by its class. */
import type { Picture } from '../../../marks/kind.ts';
import { imageAddress } from '../../../pages/image-places.ts';
import { isJoker, isRed, numeral, packCard, PLAYING_CARDS, RANKS, type PackCard, type Suit } from '../card.ts';
import { cardTitle, type Card } from '../state.ts';
import { COURT_SIGNS, JESTER, MAJOR_SIGNS, star, SUIT_SIGNS } from './emblems.ts';

const [WIDTH, HEIGHT] = [50, 70];
/** How much shows of a card that lies under the next. */
const OVERLAP = 17;
const MOST_SHOWN = 8;

const COLOURS = {
  ink: '#26221c',
  red: '#a3322a',
  gold: '#8a5a12',
  blue: '#2b5a8a',
  green: '#2c6a45',
  violet: '#6a45a8',
};
type Colour = keyof typeof COLOURS;

type Face = readonly [colour: Colour, markup: string];

const TAROT_COLOURS: Partial<Record<Suit, Colour>> = { Wands: 'green', Cups: 'blue', Pentacles: 'gold' };

/** For each rank, how many signs stand in each of its evenly spaced rows. */
const ROWS: readonly (readonly number[])[] = [
  [1],
  [1, 0, 1],
  [1, 1, 1],
  [2, 0, 2],
  [2, 1, 2],
  [2, 2, 2],
  [2, 1, 2, 0, 2],
  [2, 1, 2, 1, 2],
  [2, 0, 2, 1, 2, 0, 2],
  [2, 1, 2, 0, 2, 1, 2],
];

const placed = (x: number, y: number, size: number): string => `transform="translate(${x} ${y}) scale(${size / 20})"`;

function suitSign(suit: Suit, x: number, y: number, size: number): string {
  const rule = suit === 'Pentacles' ? ' fill-rule="evenodd"' : '';
  return `<path d="${SUIT_SIGNS[suit]}" ${placed(x, y, size)}${rule}/>`;
}

function lines(path: string, x: number, y: number, size: number, width = 1.3): string {
  const pen = `stroke="currentColor" stroke-width="${((width * 20) / size).toFixed(2)}" stroke-linecap="round" stroke-linejoin="round"`;
  return `<path d="${path}" ${placed(x, y, size)} fill="none" ${pen}/>`;
}

function letters(text: string, x: number, y: number, size: number): string {
  const font = `font-family="'Literata Variable', Literata, Georgia, serif" font-size="${size}" font-weight="700"`;
  return `<text x="${x}" y="${y}" text-anchor="middle" ${font}>${text}</text>`;
}

const FRAME =
  '<rect x="3.5" y="3.5" width="43" height="63" rx="2" fill="none" stroke="currentColor" stroke-width=".6"/>';

function pips(suit: Suit, rank: number): string {
  const rows = ROWS[rank - 1] ?? [];
  if (rank === 1) return suitSign(suit, 28, 42, 26);
  const size = rank < 4 ? 13 : rank < 7 ? 11 : 9.5;
  return rows
    .flatMap((count, row) => {
      const y = Number((15 + (43 * row) / (rows.length - 1)).toFixed(1));
      return (count === 2 ? [23.5, 39.5] : count === 1 ? [31.5] : []).map((x) => suitSign(suit, x, y, size));
    })
    .join('');
}

function suitedFace({ pack, rank }: PackCard, suit: Suit): string {
  const name = RANKS[pack][rank - 1] ?? '';
  const index = name === 'Knight' ? 'Kn' : rank === 10 ? name : name.charAt(0);
  const court = COURT_SIGNS[name];
  const middle = court ? lines(court, 30, 31, 22) + suitSign(suit, 30, 53, 16) : pips(suit, rank);
  return letters(index, 9.5, 15, index.length > 1 ? 10.5 : 13) + suitSign(suit, 9.5, 23, 8) + middle;
}

function faceOf(name: string): Face {
  const card = packCard(name);
  const ornament = `<path d="${star(4, 3, 0.9)}" ${placed(25, 60, 20)}/>`;
  if (!card) {
    const initial = /[\p{L}\p{N}]/u.exec(name.replace(/^(?:the|an?) /i, ''))?.[0].toUpperCase() ?? '';
    return ['violet', FRAME + lines(star(4, 10, 7), 25, 32, 38, 0.8) + letters(initial, 25, 38, 17) + ornament];
  }
  const colour =
    card.pack === PLAYING_CARDS
      ? isRed(card)
        ? 'red'
        : 'ink'
      : card.suit
        ? (TAROT_COLOURS[card.suit] ?? 'ink')
        : 'violet';
  if (card.suit) return [colour, suitedFace(card, card.suit)];
  if (isJoker(card)) return [colour, lines(JESTER, 25, 30, 28) + letters('JOKER', 25, 58, 9)];
  return [
    colour,
    FRAME + letters(numeral(card.rank), 25, 16, 9.5) + lines(MAJOR_SIGNS[card.rank] ?? '', 25, 37, 29) + ornament,
  ];
}

function onPaper([colour, face]: Face): string {
  const paper = `<rect x=".5" y=".5" width="${WIDTH - 1}" height="${HEIGHT - 1}" rx="4.5" fill="#fffefb" stroke="#6b6355"/>`;
  return `${paper}<g color="${COLOURS[colour]}" fill="currentColor">${face}</g>`;
}

function drawn({ name, reversed }: Card, index: number): string {
  const turned = reversed ? ` rotate(180 ${WIDTH / 2} ${HEIGHT / 2})` : '';
  return `<g transform="translate(${index * OVERLAP})${turned}">${onPaper(faceOf(name))}</g>`;
}

const svgOf = (width: number, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" class="mark-card" viewBox="0 0 ${width} ${HEIGHT}">${content}</svg>`;

/** One card, or several laid over one another. `image` is the player's own. */
export function pictureOf(cards: readonly Card[], image?: string): Picture {
  const shown = cards.slice(0, MOST_SHOWN);
  return {
    name: cards.map(cardTitle).join(', '),
    svg: () => svgOf(WIDTH + OVERLAP * (shown.length - 1), shown.map(drawn).join('')),
    ...(image && { image: { path: image, source: imageAddress(image), isReversed: Boolean(cards[0]?.reversed) } }),
  };
}

export const cardBack: Picture = {
  name: 'The back of a card',
  svg() {
    const field = '<rect x="4" y="4" width="42" height="62" rx="2" opacity=".16"/>';
    return svgOf(
      WIDTH,
      onPaper([
        'violet',
        field + FRAME + lines(star(4, 10, 7), 25, 35, 36) + `<path d="${star(8, 10, 4)}" ${placed(25, 35, 20)}/>`,
      ]),
    );
  },
};
