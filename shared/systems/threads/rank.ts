/** A thread can have a rank, and then it has progress: ten boxes of four ticks. */

export const RANKS = ['troublesome', 'dangerous', 'formidable', 'extreme', 'epic'] as const;
export type Rank = (typeof RANKS)[number];

export const BOXES = 10;
export const TICKS_A_BOX = 4;
export const MOST_TICKS = BOXES * TICKS_A_BOX;

/** What marking progress once adds. */
export const TICKS: Readonly<Record<Rank, number>> = {
  troublesome: 12,
  dangerous: 8,
  formidable: 4,
  extreme: 2,
  epic: 1,
};

export interface Ranked {
  readonly rank: Rank;
  /** What it is, in lower case: `vow`, `expedition`, `fight`, `connection`. */
  readonly sort?: string;
  /** Anything more: a connection's role, or a site's theme and domain. */
  readonly about?: string;
}

/** The full boxes. A legacy can run past ten, and still counts as ten. */
export function boxesOf(ticks: number): number {
  return Math.min(BOXES, Math.floor(ticks / TICKS_A_BOX));
}

/** `2 of 10`, `2½ of 10`, or `11 boxes` for a legacy that has gone round again. */
export function progressWords(ticks: number): string {
  const part = ['', '¼', '½', '¾'][ticks % TICKS_A_BOX] ?? '';
  return `${Math.floor(ticks / TICKS_A_BOX) || (part ? '' : 0)}${part} ${ticks > MOST_TICKS ? 'boxes' : `of ${BOXES}`}`;
}

/** `dangerous vow`, `formidable site, Ancient Barrow` */
export function rankWords({ rank, sort, about }: Ranked): string {
  return `${rank}${sort ? ` ${sort}` : ''}${about ? `, ${about}` : ''}`;
}

const RANK = `(?<rank>${RANKS.join('|')})`;
const SORT = String.raw`(?<sort>\p{L}+(?: \p{L}+)?)`;
const ABOUT = '(?: ?[,;] ?(?<about>.+))?';
const RANKED = [`${RANK}(?: ${SORT})?`, `${SORT} ?[,:] ?${RANK}`].map(
  (start) => new RegExp(`^${start}${ABOUT}$`, 'iu'),
);

/** What `rankWords` gives, or `Vow, dangerous`. Undefined for other words. */
export function readRanked(words: string): Ranked | undefined {
  const { rank, sort, about } = (RANKED[0]?.exec(words) ?? RANKED[1]?.exec(words))?.groups ?? {};
  if (!rank) return undefined;
  return { rank: rank.toLowerCase() as Rank, ...(sort && { sort: sort.toLowerCase() }), ...(about && { about }) };
}

/** The choice by which a move names the thread whose progress it rolls. */
export const PROGRESS = 'Progress';
