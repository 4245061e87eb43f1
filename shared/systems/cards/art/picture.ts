/** A card as an SVG. Its colours are those of paper; a dark theme turns them by its class. */
import type { Picture } from '../../../marks/kind.ts';
import { imageAddress } from '../../../pages/image-places.ts';
import { isJoker, isRed, numeral, packCard, RANKS, TAROT, type PackCard, type Suit } from '../card.ts';
import { cardTitle, type Card } from '../state.ts';
import { COURT_SIGNS, JESTER, MAJOR_SIGNS, star, SUIT_SIGNS } from './emblems.ts';

const [WIDTH, HEIGHT] = [50, 70];
/** A few cards lie side by side, and more overlap. */
const MOST_APART = 5;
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

const ORNAMENT = `<path d="${star(4, 3, 0.9)}" ${placed(25, 60, 20)}/>`;

const turned = (markup: string, x: number, y: number): string => `<g transform="rotate(180 ${x} ${y})">${markup}</g>`;

/** Its corner stays upright when it is reversed, as on a card that has one at each end. */
function suitedFace({ pack, rank }: PackCard, suit: Suit, reversed?: boolean): string {
  const name = RANKS[pack][rank - 1] ?? '';
  const index = name === 'Knight' ? 'Kn' : rank === 10 ? name : name.charAt(0);
  const court = COURT_SIGNS[name];
  const figure = court
    ? lines(court, 29, 35, 21) + suitSign(suit, 29, 55, 16)
    : suitSign(suit, 27, 46, pack === TAROT ? 30 : 24);
  const corner = letters(index, index.length > 1 ? 12.5 : 10.5, 17, index.length > 1 ? 14 : 16);
  return corner + (reversed ? turned(figure, court ? 29 : 27, court ? 43 : 46) : figure);
}

function colourOf(card: PackCard): Colour {
  if (card.pack === TAROT) return card.suit ? (TAROT_COLOURS[card.suit] ?? 'ink') : 'violet';
  return isRed(card) ? 'red' : 'ink';
}

function unsuitedFace(card: PackCard): string {
  if (isJoker(card)) return lines(JESTER, 25, 30, 28) + letters('JOKER', 25, 58, 9);
  return FRAME + letters(numeral(card.rank), 25, 16, 9.5) + lines(MAJOR_SIGNS[card.rank] ?? '', 25, 37, 29) + ORNAMENT;
}

/** A card of the player's own bears its initial. */
function ownFace(name: string): string {
  const initial = /[\p{L}\p{N}]/u.exec(name.replace(/^(?:the|an?) /i, ''))?.[0].toUpperCase() ?? '';
  return FRAME + lines(star(4, 10, 7), 25, 32, 38, 0.8) + letters(initial, 25, 38, 17) + ORNAMENT;
}

function faceOf({ name, reversed }: Card): Face {
  const card = packCard(name);
  if (card?.suit) return [colourOf(card), suitedFace(card, card.suit, reversed)];
  const upright = card ? unsuitedFace(card) : ownFace(name);
  return [card ? colourOf(card) : 'violet', reversed ? turned(upright, WIDTH / 2, HEIGHT / 2) : upright];
}

function onPaper([colour, face]: Face): string {
  const paper = `<rect x=".5" y=".5" width="${WIDTH - 1}" height="${HEIGHT - 1}" rx="4.5" fill="#fffefb" stroke="#6b6355"/>`;
  return `${paper}<g color="${COLOURS[colour]}" fill="currentColor">${face}</g>`;
}

const svgOf = (width: number, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" class="mark-card" overflow="visible" viewBox="0 0 ${width} ${HEIGHT}">${content}</svg>`;

/** One card, or a hand. `image` is the player's own. */
export function pictureOf(cards: readonly Card[], image?: string): Picture {
  const shown = cards.slice(0, MOST_SHOWN);
  const step = shown.length > MOST_APART ? 27 : WIDTH + 3;
  const drawn = (card: Card, index: number): string =>
    `<g transform="translate(${index * step})">${onPaper(faceOf(card))}</g>`;
  return {
    name: cards.map(cardTitle).join(', '),
    svg: () => svgOf(WIDTH + step * (shown.length - 1), shown.map(drawn).join('')),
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
