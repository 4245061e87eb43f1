/** What the book says of an outcome: in full, and as the few plain sentences that its mark keeps. */
import { tidy } from '../../marks/words.ts';
import { sameName } from '../../pages/names.ts';
import { CANCELLED, type MoveMark } from '../moves/move.ts';
import { MOMENTUM } from './meters.ts';
import { MATCH } from './rolls.ts';
import { RESULTS, type BookMove, type Result } from './rulebook.ts';

/** In characters. Most outcomes fit, and a mark stays a line or two. */
const MOST_KEPT = 200;

export const resultOf = (mark: MoveMark): Result | undefined => RESULTS.find((each) => sameName(each, mark.result));

/** The outcome's text, or that of a move that has none. What it says of a match is left out unless there is one. */
export function outcomeText({ move, result, isMatch }: { move: BookMove; result?: Result; isMatch: boolean }): string {
  const text = result ? (move.outcomes?.[result] ?? '') : move.text;
  return (isMatch || !result ? text : text.replace(/ ?On a __[^_]* with a match__[^.]*\./gi, '')).replace(
    /^On a __(?:strong hit|weak hit|miss)__, (.)/i,
    (_, first: string) => first.toUpperCase(),
  );
}

export const withoutMarkup = (markdown: string): string => markdown.replace(/\[([^[\]]*)\]\([^()]*\)|__|\*\*/g, '$1');

function opening(markdown: string): string {
  const lines = markdown.split('\n').filter((line) => !line.includes('|') && !/^\[Roll on /.test(line));
  const sentences = lines
    .map((line) => tidy(withoutMarkup(line).replace(/^\s*[*-] /, '')))
    .filter(Boolean)
    .flatMap((line) => line.replace(/(?<![.:!?])$/, '.').split(/(?<=[^.][.!?]) /));
  const kept = sentences.filter((_, at) => at === 0 || sentences.slice(0, at + 1).join(' ').length <= MOST_KEPT);
  return kept.join(' ') + (kept.length < sentences.length ? ' …' : '');
}

/** The mark with the words of its own outcome, in place of any that it had. */
export function withOutcome(move: BookMove, { says: _, ...mark }: MoveMark): MoveMark {
  const result = resultOf(mark);
  const says = result && opening(outcomeText({ move, result, isMatch: mark.also.includes(MATCH) }));
  return says ? { ...mark, says } : mark;
}

/** Says why the score lacks its d6, where negative momentum is the cause. */
export function withCancelling(mark: MoveMark): MoveMark {
  const { numbers, throws, notes = [] } = mark;
  const momentum = numbers.find(({ name }) => name === MOMENTUM.name)?.value ?? 0;
  const isCancelled = throws.some(({ dice, faces }) => dice === 'd6' && faces[0] === -momentum);
  return isCancelled && !notes.includes(CANCELLED) ? { ...mark, notes: [...notes, CANCELLED] } : mark;
}
