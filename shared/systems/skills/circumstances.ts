/**
 * What stands in a check's brackets. Every signed figure there moves the target, so a stat of 2 prints as −2.
 *
 *     Journeyman 2d8, smoke +2, stat: Dexterity −2, honing: −1, insight d6: 5 gives +2, needs 9: 3 5 + 2 = 10
 */
import type { Draft } from '../../marks/kind.ts';
import { escapeTerm, terms, words } from '../../marks/words.ts';
import { figure, signed } from '../../text/figures.ts';
import { notesOf, NUMBER, numberIn } from '../sheets/named.ts';
import type { CheckRoll } from './rules/check.ts';
import { readTier, tierAndDice, TIERS, type Tier } from './rules/tiers.ts';

export interface Weight {
  readonly name: string;
  /** Positive is harder. */
  readonly amount: number;
}

/** The name of a weight that was given none. */
export const PLAIN_WEIGHT = 'weight';

/** A check typed by hand may leave out any of this. */
export interface Circumstances extends Partial<Omit<CheckRoll, 'outcome' | 'needs'>> {
  /** What was attempted, in the player's words. */
  readonly attempt?: string;
  /** Rolled at a tier that the player chose for this check, not the skill's own. */
  readonly borrowed?: true;
  readonly weights?: readonly Weight[];
  readonly nerves?: number;
  /** The net weight that counted, when a cap held it. */
  readonly capped?: number;
  readonly stat?: { readonly name: string; readonly bonus: number };
  readonly honing?: number;
  /** The challenge of an award that the result did not earn. */
  readonly challenge?: number;
  /** Any other words. */
  readonly reason?: string;
}

const SIGNED = String.raw`([-+−–] ?(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15}))`;
const ROLL = String.raw`(\d\d?)(?: ?\+ ?| and | )(\d\d?)(?: ?\+ ?\d\d?)?(?: ?= ?(\d{1,3}))?`;

const term = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'i');
const opposite = (amount: number): number => 0 - amount;

function readRoll([one, other, total]: string[]): Circumstances {
  if (!one) return {};
  return { faces: [Number(one), Number(other)], ...(total && { total: Number(total) }) };
}

const TERMS: readonly (readonly [RegExp, (found: string[]) => Circumstances])[] = [
  [
    term(String.raw`(as )?(${TIERS.join('|')})(?: 2d\d\d?)?(?: ?: ?${ROLL})?`),
    ([as, tier = '', ...roll]) => ({ tier: readTier(tier) as Tier, ...(as && { borrowed: true }), ...readRoll(roll) }),
  ],
  [term(`needs ${NUMBER}(?: ?: ?${ROLL})?`), ([target, ...roll]) => ({ target: numberIn(target), ...readRoll(roll) })],
  [term(String.raw`(?:rolled|2d\d\d?) ?: ?${ROLL}`), readRoll],
  [term(`nerves: ?${NUMBER}`), ([amount]) => ({ nerves: numberIn(amount) })],
  [term(`capped: ?${NUMBER}`), ([amount]) => ({ capped: numberIn(amount) })],
  [term(`honing: ?${NUMBER}`), ([amount]) => ({ honing: opposite(numberIn(amount)) })],
  [
    term(`stat: ?(.+) ${SIGNED}`),
    ([name = '', amount]) => ({ stat: { name: words(name), bonus: opposite(numberIn(amount)) } }),
  ],
  [
    term(`insight d6: ?([1-6]) gives ${NUMBER}`),
    ([face, bonus]) => ({ insight: { face: Number(face), bonus: numberIn(bonus) } }),
  ],
  [term('discovery d4: ?([1-4])'), ([face]) => ({ discoveryDie: Number(face) })],
  [term('no XP at challenge ([1-9]|10)'), ([challenge]) => ({ challenge: Number(challenge) })],
];

const ATTEMPT = term('attempt: ?(.+)');
const WEIGHT = new RegExp(`${SIGNED}$`);

function readWeight(text: string): Weight | undefined {
  const found = WEIGHT.exec(text);
  return found ? { name: words(text.slice(0, found.index)) || PLAIN_WEIGHT, amount: numberIn(found[1]) } : undefined;
}

function readTerm(text: string): Circumstances | undefined {
  for (const [pattern, interpret] of TERMS) {
    const found = pattern.exec(text);
    if (found) return interpret(found.slice(1));
  }
  return undefined;
}

/** Without `hasAttempt`, `attempt: …` is a weight or a reason like any other. */
export function readCircumstances(detail: string, hasAttempt = true): Circumstances {
  const read: Draft<Circumstances> = {};
  const weights: Weight[] = [];
  const rest: string[] = [];
  for (const text of terms(detail)) {
    const attempt = hasAttempt && ATTEMPT.exec(text)?.[1];
    const known = attempt ? { attempt: words(attempt) } : readTerm(text);
    const weight = known ? undefined : readWeight(text);
    if (known) Object.assign(read, known);
    else if (weight) weights.push(weight);
    else rest.push(words(text));
  }
  if (weights.length > 0) read.weights = weights;
  if (rest.length > 0) read.reason = rest.join(', ');
  return read;
}

/** `3 5 + 2 = 10` */
function rollWords({ faces, insight, total }: Circumstances): string | undefined {
  return (
    faces && notesOf(faces.join(' '), insight && `+ ${insight.bonus}`, total !== undefined && `= ${total}`).join(' ')
  );
}

const tierWords = ({ tier, borrowed }: Circumstances): string | undefined =>
  tier && `${borrowed ? 'as ' : ''}${tierAndDice(tier)}`;

export function writeCircumstances(check: Circumstances): string {
  const { weights = [], nerves, capped, stat, honing, insight, target, discoveryDie, challenge, reason } = check;
  const roll = rollWords(check);
  return notesOf(
    check.attempt && `attempt: ${escapeTerm(check.attempt)}`,
    tierWords(check),
    reason && escapeTerm(reason),
    ...weights.map(({ name, amount }) => `${escapeTerm(name)} ${signed(amount)}`),
    nerves !== undefined && `nerves: ${signed(nerves)}`,
    capped !== undefined && `capped: ${signed(capped)}`,
    stat && `stat: ${escapeTerm(stat.name)} ${signed(-stat.bonus)}`,
    honing !== undefined && `honing: ${signed(-honing)}`,
    insight && `insight d6: ${insight.face} gives ${signed(insight.bonus)}`,
    notesOf(target === undefined ? roll && 'rolled' : `needs ${figure(target)}`, roll).join(': '),
    discoveryDie !== undefined && `discovery d4: ${discoveryDie}`,
    challenge !== undefined && `no XP at challenge ${challenge}`,
  ).join(', ');
}

export function showCircumstances(check: Circumstances): string[] {
  const { tier, borrowed, weights = [], nerves, capped, stat, honing, insight, target, reason } = check;
  return notesOf(
    borrowed ? `as ${tier}` : tier,
    reason,
    ...weights.map(({ name, amount }) => `${name} ${signed(amount)}`),
    nerves !== undefined && `rattled nerves ${signed(nerves)}`,
    capped !== undefined && `capped at ${signed(capped)}`,
    stat && `${stat.name} ${signed(-stat.bonus)}`,
    honing !== undefined && `honing ${signed(-honing)}`,
    insight && 'insight',
    target !== undefined && `needs ${figure(target)}`,
  );
}

/** How far everything in the brackets moved the target. */
export function shiftOf({ weights = [], nerves = 0, capped, stat, honing = 0 }: Circumstances): number {
  return (capped ?? netWeight(weights) + nerves) - (stat?.bonus ?? 0) - honing;
}

export function netWeight(weights: readonly Weight[]): number {
  return weights.reduce((net, { amount }) => net + amount, 0);
}
