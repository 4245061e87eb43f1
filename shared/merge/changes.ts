/** The difference between two texts, as small changes to the first. */
import { diffArrays } from 'diff';
import type { TextChange } from '../api.ts';

/** Comparing costs the square of the differences. Past this many, the texts are cut at a piece that both have once. */
const MOST_DIFFERENCES = 200;

const IDEOGRAPH = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}]';
const WORD = new RegExp(`(?:(?!${IDEOGRAPH})[\\p{L}\\p{N}\\p{M}]){1,200}|[^]`, 'gu');

/** Changes of whole lines. */
export function lineChanges(before: string, after: string): TextChange[] {
  const lines = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  return pieceChanges(lines(before), lines(after), 0);
}

/** Changes of whole words. Neighbours with only a space between them count as one. */
export function wordChanges(before: string, after: string): TextChange[] {
  const joined: TextChange[] = [];
  for (const change of pieceChanges(before.match(WORD) ?? [], after.match(WORD) ?? [], 0)) {
    const last = joined.at(-1);
    if (last && change.from === last.to + 1 && before[last.to] === ' ') {
      joined[joined.length - 1] = { from: last.from, to: change.to, insert: `${last.insert} ${change.insert}` };
    } else joined.push(change);
  }
  return joined.map((change, index) => slidOn(before, change, joined[index + 1]?.from ?? Infinity));
}

/** A sentence added after a full stop could as well be said to go before it. It is moved to where it belongs. */
function slidOn(text: string, change: TextChange, next: number): TextChange {
  const { from, to, insert } = change;
  const marks = from === to ? (/^[\s\p{P}]+/u.exec(insert)?.[0] ?? '') : '';
  let by = 0;
  for (const mark of marks) {
    if (!text.startsWith(mark, from + by) || from + by + mark.length >= next) break;
    by += mark.length;
  }
  return { from: from + by, to: to + by, insert: insert.slice(by) + insert.slice(0, by) };
}

/** Lines first, then the words within them, so that a cursor outside the changed words keeps its place. */
export function changesBetween(before: string, after: string): TextChange[] {
  if (before === after) return [];
  return lineChanges(before, after).flatMap((lines) =>
    lines.from === lines.to || !lines.insert
      ? [lines]
      : shifted(wordChanges(before.slice(lines.from, lines.to), lines.insert), lines.from),
  );
}

export function applyChanges(text: string, changes: readonly TextChange[]): string {
  let result = '';
  let at = 0;
  for (const { from, to, insert } of changes) {
    result += text.slice(at, from) + insert;
    at = to;
  }
  return result + text.slice(at);
}

export function shifted(changes: readonly TextChange[], by: number): TextChange[] {
  return changes.map(({ from, to, insert }) => ({ from: from + by, to: to + by, insert }));
}

const lengthOf = (pieces: readonly string[]): number => pieces.reduce((sum, piece) => sum + piece.length, 0);

function pieceChanges(before: readonly string[], after: readonly string[], offset: number, depth = 0): TextChange[] {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const old = before.slice(head, before.length - tail);
  const fresh = after.slice(head, after.length - tail);
  const from = offset + lengthOf(before.slice(0, head));
  if (old.length + fresh.length === 0) return [];

  const parts = old.length > 0 && fresh.length > 0 && diffArrays(old, fresh, { maxEditLength: MOST_DIFFERENCES });
  if (parts) return fromParts(parts, from);
  const cut = depth < 16 ? middleAnchor(old, fresh) : null;
  if (!cut) return [{ from, to: from + lengthOf(old), insert: fresh.join('') }];
  const first = old.slice(0, cut.old);
  return [
    ...pieceChanges(first, fresh.slice(0, cut.fresh), from, depth + 1),
    ...pieceChanges(old.slice(cut.old), fresh.slice(cut.fresh), from + lengthOf(first), depth + 1),
  ];
}

function fromParts(
  parts: readonly { value: string[]; added: boolean; removed: boolean }[],
  start: number,
): TextChange[] {
  const changes: TextChange[] = [];
  let at = start;
  for (const { value, added, removed } of parts) {
    const to = added ? at : at + lengthOf(value);
    if (added || removed) {
      const last = changes.at(-1)?.to === at ? changes.pop() : undefined;
      changes.push({ from: last?.from ?? at, to, insert: (last?.insert ?? '') + (added ? value.join('') : '') });
    }
    at = to;
  }
  return changes;
}

/** The middle one of the pieces that each side has exactly once. */
function middleAnchor(old: readonly string[], fresh: readonly string[]): { old: number; fresh: number } | null {
  const places = (pieces: readonly string[]): Map<string, number> => {
    const found = new Map<string, number>();
    pieces.forEach((piece, index) => found.set(piece, found.has(piece) ? -1 : index));
    return found;
  };
  const inFresh = places(fresh);
  const anchors = [...places(old)]
    .map(([piece, index]) => ({ old: index, fresh: inFresh.get(piece) ?? -1 }))
    .filter((anchor) => anchor.old >= 0 && anchor.fresh >= 0);
  return anchors[anchors.length >> 1] ?? null;
}
