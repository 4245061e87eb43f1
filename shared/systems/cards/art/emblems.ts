/** The signs on the cards, each a path in a square from −10 to 10. Suits are filled, and the rest are drawn as lines. */
import type { Suit } from '../card.ts';

const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const around = (turn: number, radius: number, y = 0): string =>
  `${(radius * Math.sin(turn * 2 * Math.PI)).toFixed(1)} ${(y - radius * Math.cos(turn * 2 * Math.PI)).toFixed(1)}`;

const repeated = (count: number, each: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => each(index)).join('');

const rays = (count: number, from: number, to: number): string =>
  repeated(count, (index) => `M${around(index / count, from)}L${around(index / count, to)}`);

export const star = (points: number, outer: number, inner: number, y = 0): string =>
  `${repeated(points * 2, (index) => (index ? 'L' : 'M') + around(index / points / 2, index % 2 ? inner : outer, y))}Z`;

const STEM = 'M-.8 2Q-.8 7.5-3.8 10h7.6Q.8 7.5.8 2Z';

export const SUIT_SIGNS: Record<Suit, string> = {
  Hearts: 'M0 9.5C-3 4.5-9.5 1-9.5-4.2A4.9 4.9 0 0 1 0-5.4 4.9 4.9 0 0 1 9.5-4.2C9.5 1 3 4.5 0 9.5Z',
  Diamonds: 'M0-10Q3.3-4.5 7.8 0 3.3 4.5 0 10-3.3 4.5-7.8 0-3.3-4.5 0-10Z',
  Clubs: `${circle(0, -5.2, 4.6)}${circle(-5, 1.8, 4.6)}${circle(5, 1.8, 4.6)}${circle(0, 0, 2.5)}${STEM}`,
  Spades: `M0-10C-3-5.5-9-2.5-9 2.2A4.6 4.6 0 0 0 0 3.3 4.6 4.6 0 0 0 9 2.2C9-2.5 3-5.5 0-10Z${STEM}`,
  Wands: 'M-1-8.5a1.3 1.3 0 1 1 2.4 0L1.1 10h-2.2ZM1-2Q1.5-7 6.5-7.5 6-2.5 1-2ZM-1 3Q-1.5-2-6.5-2.5-6 2.5-1 3Z',
  Cups: 'M-7-9H7Q7 0 1.1 1.5V6Q1.5 8 5 8.5V10H-5V8.5Q-1.5 8-1.1 6V1.5Q-7 0-7-9Z',
  Swords: 'M0-11 2-7.5 1.6 3H5.5V5H1V8A1.7 1.7 0 1 1-1 8V5H-5.5V3H-1.6L-2-7.5Z',
  Pentacles: circle(0, 0, 9) + star(5, 7.6, 2.9),
};

const CROWN = 'M-8 5-10-5-4.5-1 0-8 4.5-1 10-5 8 5ZM-8 8H8';

/** By the name of the rank. */
export const COURT_SIGNS: Readonly<Record<string, string>> = {
  Jack: 'M-9 7H9M-8 4Q-9-3 0-3T8 4ZM1-3Q2-10 10-10 9-4 1-3',
  Page: 'M-6 10V-10M-6-9H9L5-4.5 9 0H-6',
  Knight: 'M-6 9Q-6 3 0-1L-6 1-8.5-2-2-7.5-1.5-10 1.5-8Q9-5 7 9ZM-2.5-4.5h.1',
  Queen: `M-7 5-9-3Q-3 3 0-5 3 3 9-3L7 5ZM-7 8H7${circle(0, -7.5, 1.3)}${circle(-9.5, -5.2, 1)}${circle(9.5, -5.2, 1)}`,
  King: `${CROWN}M0-8v-3.5M-1.7-10h3.4`,
};

export const JESTER = `M-6 6Q-6-2-10-1-5-7-2 0-3-6 0-9 3-6 2 0 5-7 10-1 6-2 6 6ZM-6 9H6${circle(-10, 1, 1)}${circle(10, 1, 1)}${circle(0, -10.5, 1)}`;

/** In the order of their numbers. */
export const MAJOR_SIGNS: readonly string[] = [
  // A bundle on a stick; the sign of infinity over a wand; a crescent between pillars; an ear of wheat; an orb.
  'M-9 10 7-10M4-6.2Q-1 0 1 3.5T9 3Q10-1 4-6.2ZM4-6.2 1-7.5',
  'M0-6C-4-11-9-9-9-6S-4-1 0-6 9-9 9-6 4-1 0-6ZM0-1V11M-1.5 1.5h3M-1.5 8.5h3',
  'M-8-9V9M8-9V9M-10-9h4M6-9h4M-10 9h4M6 9h4M-4.5-2A4.6 4.6 0 1 0 4.5-2 4.8 4.8 0 0 1-4.5-2Z',
  `M0 11V-5Q-2.5-8 0-11 2.5-8 0-5${repeated(3, (row) => `M0 ${row * 4.5 - 2}q-5-.5-5.5-4.5 5 .5 5.5 4.5 .5-4 5.5-4.5-.5 4-5.5 4.5`)}`,
  `${circle(0, 3.5, 7)}M-7 3.5H7M0 3.5V-11M-3-7.5H3`,
  // A key; two rings; a canopied car; a pillar; a lantern.
  `${circle(0, -6, 4.5)}${circle(0, -6, 1.3)}M0-1.5V11M0 9.5H5V7.5M0 5H4`,
  circle(-3.7, 0, 6.3) + circle(3.7, 0, 6.3),
  `M-8 0H8V5H-8ZM-6 0V-6M6 0V-6M-9-6Q0-13 9-6Z${circle(-5, 8, 2.8)}${circle(5, 8, 2.8)}`,
  `M-7 10H7M-5.5 7.5H5.5M-4 7.5V-6M0 7.5V-6M4 7.5V-6M-6-6H6M-6.5-10H6.5${circle(-6.5, -8, 2)}${circle(6.5, -8, 2)}`,
  `${circle(0, -9, 1.8)}M-6-3 0-7 6-3ZM-5-3-4 8H4L5-3M-6 10H6M0 5.5Q-3 3.5 0-.5 3 3.5 0 5.5Z`,
  // A wheel; scales; a figure hung by the foot; a scythe; water between cups.
  circle(0, 0, 8) + circle(0, 0, 2) + rays(8, 2, 10.5),
  'M0-10V9M-4 9H4M-7-6H7M-7-6-10 2H-4ZM7-6 4 2H10ZM-10 2Q-7 6-4 2M4 2Q7 6 10 2',
  `M-8-10H8M0-10V5M0-2 5-5-1.5-6.5M0 4-4 1.5 0 0 4 1.5Z${circle(0, 8, 2.6)}`,
  'M3 11 6.5-10M6.3-9Q-5-11-10-1-3-6.5 5.5-5M4.4 2.5H.5',
  'M-10-10H-2Q-2-4-6-4T-10-10ZM2 3H10Q10 9 6 9T2 3ZM-6-4v2M6 9v2M-1-8Q5-7 4-3T6 1M-1-5.5Q2-4.5 1.5-2T3.5 1',
  // Horns; a tower struck; a star; the moon; the sun.
  'M-5-3Q-10-5-8-11-7-6-2-5H2Q7-6 8-11 10-5 5-3 5 4 0 11-5 4-5-3ZM-3-.5-1.3.8M3-.5 1.3.8',
  'M-6 10-4-2H-6V-6H-3.5V-4.5H-1V-6H1.5V-2L4 10ZM-2.5 10V7Q-1 4.5.5 7V10M10-11 5.5-6.5H9L4-1.5',
  star(8, 11, 4) + circle(0, 0, 1),
  `M2-9.5A9.7 9.7 0 1 0 9 4 8.3 8.3 0 0 1 2-9.5Z`,
  circle(0, 0, 5) + rays(12, 7.3, 10.8),
  // A trumpet; the globe.
  'M-10-5H1Q6-5 9-10V3Q6-2.5 1-2.5H-10ZM-7-2.5V8L-3.5 5.5 0 8V-2.5',
  `${circle(0, 0, 9.5)}M0-9.5Q-9 0 0 9.5 9 0 0-9.5M-9.5 0H9.5M-7.5-5.7Q0-3.5 7.5-5.7M-7.5 5.7Q0 3.5 7.5 5.7`,
];
