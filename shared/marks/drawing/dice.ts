/** Dice as markup: pips on a d6, and a number in its own outline on any other. `marks.css` paints them. */
import type { Die } from '../kind.ts';
import { spaced } from '../words.ts';
import { escapeMarkup } from './escape.ts';

/** The cells of a three by three grid that hold each face's pips. */
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]].map((cells) =>
  cells.map((cell) => `M${7 + (cell % 3) * 5} ${7 + Math.floor(cell / 3) * 5}h0`).join(''),
);
const SQUARE = '<rect x="2" y="2" width="20" height="20" rx="4"/>';
const ROUND = '<circle cx="12" cy="12" r="11"/>';
const polygon = (points: string): string => `<polygon points="${points}"/>`;
const OUTLINES: Partial<Record<Die['sides'], string>> = {
  4: polygon('12,1.5 23,21.5 1,21.5'),
  6: SQUARE,
  F: SQUARE,
  8: polygon('12,1 23,12 12,23 1,12'),
  10: polygon('12,1 23,9.5 23,15 12,23 1,15 1,9.5'),
  12: polygon('12,1 23,9.2 18.8,22.3 5.2,22.3 1,9.2'),
  20: polygon('12,1 22,6.5 22,17.5 12,23 2,17.5 2,6.5'),
};

const faceText = ({ sides, face }: Die): string => (sides === 'F' ? ('−0+'[face + 1] ?? '') : String(face));

const spoken = (die: Die): string =>
  spaced(
    die.aspect?.name,
    faceText(die),
    die.countsAs !== undefined && `as ${die.countsAs}`,
    die.dropped && 'dropped',
    die.failed && 'failed',
  );

function drawFace(die: Die, sides: Die['sides'], text: string): string {
  const { face, lit, dropped, failed, aspect } = die;
  const state = spaced(lit && !dropped && 'lit', dropped && 'dropped', failed && 'failed');
  const pips = sides === 6 && PIPS[face];
  const size = Math.min(11, Math.floor((sides === 10 ? 190 : 220) / text.length) / 10);
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"',
    state && ` class="${state}"`,
    aspect ? ` style="color:${escapeMarkup(aspect.colour)}"><title>${escapeMarkup(aspect.name)}</title>` : '>',
    OUTLINES[sides] ?? ROUND,
    pips ? `<path d="${pips}"/>` : `<text x="12" y="${sides === 4 ? 19 : 16}" font-size="${size}">${text}</text>`,
    dropped ? '<line x1="2" y1="22" x2="22" y2="2"/>' : '',
    '</svg>',
  ].join('');
}

/** A d100 is two d10s, for tens and ones. Both show noughts for 100. */
function drawDie(die: Die): string {
  const { sides, face, countsAs } = die;
  const faces =
    sides === 100
      ? `<span>${drawFace(die, 10, `${Math.floor(face / 10) % 10}0`)}${drawFace(die, 10, `${face % 10}`)}</span>`
      : drawFace(die, sides, faceText(die));
  return countsAs === undefined ? faces : `${faces}<small>→${countsAs}</small>`;
}

export function drawDice(dice: readonly Die[]): string {
  const name = escapeMarkup(`Dice: ${dice.map(spoken).join(', ')}`);
  return `<span class="mark-dice" role="img" aria-label="${name}">${dice.map(drawDie).join('')}</span>`;
}
