/** Makes one text of two versions when nothing says what they both started from, so that nothing may be taken out. */
import { stampedTogether } from '../game/unit.ts';
import { readLayout } from '../markdown/layout.ts';
import { lineAround, spanAt, type Span } from '../markdown/span.ts';
import { readFrontMatter } from '../pages/front-matter.ts';
import { applyChanges, differences, wordChanges } from '../text/changes.ts';
import { alike, onlyAdds } from './likeness.ts';
import { SENTENCE_END } from './merge.ts';
import { inOneOrder, writtenMarks, type WrittenMark } from './written-marks.ts';

/** A way to cut text up. Each piece takes the white space after it. */
interface Level {
  readonly ends: RegExp;
  readonly gap: string;
}

const PARAGRAPHS: Level = { ends: /\n(?:[ \t]*\n)+/g, gap: '\n\n' };
const LINES: Level = { ends: /\n/g, gap: '\n' };
const SENTENCES: Level = { ends: new RegExp(`(?<=${SENTENCE_END.source.slice(0, -1)}) +`, 'gu'), gap: ' ' };

/**
 * Every word of both texts, and what they share once. Which comes first makes no difference, except that a mark or a
 * setting that they have in two versions is kept as `preferred` has it.
 */
export function both(preferred: string, other: string): string {
  const [head, body] = headAndBody(preferred);
  const [otherHead, otherBody] = headAndBody(other);
  const joined = join(body, withMarksOf(body, otherBody), PARAGRAPHS);
  return joinHeads(head, otherHead) + (joined && `${joined}\n`);
}

/** The marks that `other` has differently from `text`, as `other` has them. */
export function disputedMarks(text: string, other: string): WrittenMark[] {
  const own = sourcesByStamp(text);
  return [...sourcesByStamp(other).values()].filter(
    ({ stamp, source }) => (own.get(stamp)?.source ?? source) !== source,
  );
}

/** The keys of the front matter that both have, with different values. */
export function disputedSettings(text: string, other: string): string[] {
  const [own, others] = [readFrontMatter(text).data, readFrontMatter(other).data];
  return Object.keys(own).filter((key) => key in others && JSON.stringify(own[key]) !== JSON.stringify(others[key]));
}

function sourcesByStamp(text: string): Map<string | undefined, WrittenMark> {
  const stamped = writtenMarks(text).filter(({ stamp }) => stamp);
  return new Map(stamped.reverse().map((mark) => [mark.stamp, mark]));
}

/** `other` with each disputed mark as `text` has it, and without what only its own version of that brought about. */
export function withMarksOf(text: string, other: string): string {
  const own = sourcesByStamp(text);
  const disputed = disputedMarks(text, other);
  if (disputed.length === 0) return other;
  const changes = writtenMarks(other).flatMap((mark) => {
    const { from, to, stamp } = mark;
    if (!disputed.some((each) => stampedTogether(each, mark))) return [];
    const insert = own.get(stamp)?.source;
    if (insert !== undefined) return { from, to, insert };
    const breaks = /^\n{0,2}/.exec(other.slice(to, to + 2))?.[0].length ?? 0;
    return lineAround(other, from).from === from && (breaks > 0 || to === other.length)
      ? { from, to: to + breaks, insert: '' }
      : [];
  });
  return applyChanges(other, changes);
}

function headAndBody(text: string): [string, string] {
  const { bodyFrom } = readLayout(text);
  const from = bodyFrom + (/^\n*/.exec(text.slice(bodyFrom))?.[0].length ?? 0);
  return [text.slice(0, from), text.slice(from)];
}

/** Front matter, field by field. */
function joinHeads(preferred: string, other: string): string {
  if (!preferred.trim() || !other.trim()) return preferred.trim() ? preferred : other;
  const fields = (head: string): string[] => head.trimEnd().split(/\n(?=[^\s-]|---|$)/);
  const nameOf = (field: string): string => field.split(':', 1)[0] ?? '';
  const own = fields(preferred);
  const more = fields(other).filter((field, at, all) => {
    return at > 0 && at < all.length - 1 && !own.some((each) => nameOf(each) === nameOf(field));
  });
  const gap = preferred.slice(preferred.trimEnd().length) || '\n';
  return [...own.slice(0, -1), ...more, ...own.slice(-1)].join('\n') + gap;
}

/** Nothing private, no code and no mark is ever cut. */
function cut(text: string, level: Level): string[] {
  const { asides, fences } = readLayout(text);
  const marks = level === SENTENCES ? writtenMarks(text) : [];
  const pieces: string[] = [];
  let from = 0;
  for (const { 0: gap, index } of text.matchAll(level.ends)) {
    if ([asides, fences, marks].some((spans: readonly Span[]) => spanAt(spans, index))) continue;
    pieces.push(text.slice(from, (from = index + gap.length)));
  }
  return [...pieces, text.slice(from)].filter((piece) => piece.trim());
}

const bare = (piece: string): string => piece.trimEnd();

function join(one: string, other: string, level: Level): string {
  // Where a comparison could go two ways, it must go the same way on every computer.
  const [first = [], second = []] = [one, other].sort().map((text) => cut(text, level));
  const found = differences(first.map(bare), second.map(bare));
  const inFirst = new Set(found.flatMap(({ old }) => first.slice(...old).map(bare)));
  // A paragraph that has only moved is kept once. A short one may well be said twice.
  const isMoved = (piece: string): boolean => inFirst.has(bare(piece)) && /\S+\s+\S+\s+\S/.test(piece);
  const pieces: string[][] = [];
  let at = 0;
  for (const { old, fresh } of found) {
    const others = second.slice(...fresh).filter((piece) => !isMoved(piece));
    pieces.push(first.slice(at, old[0]), joinRuns(first.slice(...old), others, level));
    at = old[1];
  }
  const all = [...pieces.flat(), ...first.slice(at)];
  const isParted = (piece: string): boolean => piece.slice(bare(piece).length).includes(level.gap);
  return bare(all.map((piece) => (isParted(piece) ? piece : bare(piece) + level.gap)).join(''));
}

/** What each text has in one place. Versions of one piece go together, and the rest of each run stays in one block. */
function joinRuns(one: readonly string[], other: readonly string[], level: Level): string[] {
  const paired: string[][] = [];
  const pair = (at: number): boolean => {
    const joined = joinVersions(bare(one.at(at) ?? ''), bare(other.at(at) ?? ''), level);
    return joined !== null && paired.push(joined) > 0;
  };
  const shortest = Math.min(one.length, other.length);
  let [head, tail] = [0, 0];
  while (head < shortest && pair(head)) head++;
  while (head + tail < shortest - 1 && pair(-1 - tail)) tail++;
  const [rest = [], otherRest = []] = [one, other].map((run) => run.slice(head, run.length - tail));
  const isFirst = inOneOrder(rest.join(''), otherRest.join(''))[0] === rest.join('');
  const middle = isFirst ? [...rest, ...otherRest] : [...otherRest, ...rest];
  return [...paired.slice(0, head).flat(), ...middle, ...paired.slice(head).reverse().flat()];
}

/** Null unless the two are versions of one piece. */
function joinVersions(one: string, other: string, level: Level): string[] | null {
  const [shorter = '', longer = ''] = [one, other].sort((a, b) => a.length - b.length);
  const isGrown = longer.startsWith(shorter)
    ? /\s/.test(shorter + longer.charAt(shorter.length))
    : shorter.length * 2 >= longer.length && onlyAdds(shorter, longer) && addsInFewPlaces(shorter, longer);
  const kept = new Set(writtenMarks(longer).map(({ source }) => source));
  if (isGrown && writtenMarks(shorter).every(({ source }) => kept.has(source))) return [longer];

  const finer = level === PARAGRAPHS && longer.includes('\n') ? LINES : level === SENTENCES ? null : SENTENCES;
  const pieces = new Set(finer && cut(shorter, finer).map(bare));
  const shared = finer ? cut(longer, finer).filter((piece) => pieces.has(bare(piece))) : [];
  const sharesStart = shared[0] !== undefined && shorter.startsWith(bare(shared[0]));
  if (finer && (sharesStart || shared.join('').length * 2 >= shorter.length)) return [join(one, other, finer)];
  // Two rolls of one kind read alike, but each belongs with what was written around it.
  return kept.size === 0 && alike(one, other) ? inOneOrder(one, other) : null;
}

/** A few words can be found scattered through any long text. */
function addsInFewPlaces(shorter: string, longer: string): boolean {
  return wordChanges(shorter, longer).length * 2 <= shorter.split(' ').length;
}
