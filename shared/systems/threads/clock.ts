import { ownedKey } from '../../ledger/key.ts';
import type { MarkBase, MarkKind, SmallPrint } from '../../marks/kind.ts';
import { escapeWords, undivided, words } from '../../marks/words.ts';
import { bracketed, forWhom, whose } from '../../marks/small-print.ts';
import { counted, readFigure, signed } from '../../text/figures.ts';
import type { Clock, ThreadsState } from './state.ts';

/** With a `change` the clock is ticked, and `now` is only for the reader. Without one, `now` is where it is set. */
export interface ClockMark extends MarkBase {
  readonly kind: 'clock';
  readonly name: string;
  readonly now?: number;
  readonly segments?: number;
  readonly change?: number;
}

export interface ClockEndMark extends MarkBase {
  readonly kind: 'clock-end';
  readonly name: string;
}

export const USUAL_SEGMENTS = 6;
export const MOST_SEGMENTS = 100;

export type Face = Pick<Clock, 'filled' | 'segments'>;

/** How a clock stands after one of its lines. With no `face`, the line starts it. */
export function faceAfter(face: Face | undefined, mark: ClockMark): Face {
  const { filled = 0, segments: before = USUAL_SEGMENTS } = face ?? {};
  const segments = mark.segments ?? before;
  const sum = mark.change === undefined ? (mark.now ?? filled) : filled + mark.change;
  return { segments, filled: Math.min(segments, Math.max(0, sum)) };
}

export const clock: MarkKind<ClockMark, ThreadsState> = {
  kind: 'clock',
  form: 'quote',
  labels: ['Clock'],
  example: '> **Clock:** The watch closes in (now 4 of 6) → **+1**',

  read({ subject, whole, detail = '', result }) {
    const face = readFace(detail);
    if (!face && /^now\b/i.test(detail)) return 'A clock’s brackets read like “now 4 of 6” or “6 segments”.';
    const name = words(face ? subject : whole);
    if (!name) return 'A clock needs a name.';
    const { segments = USUAL_SEGMENTS } = face ?? {};
    if (segments < 1 || segments > MOST_SEGMENTS) return `A clock has from 1 to ${MOST_SEGMENTS} segments.`;
    if (!result) return { kind: 'clock', name, ...face };
    const change = readFigure(result);
    return change === null ? 'A clock moves by a whole number, such as +1.' : { kind: 'clock', name, ...face, change };
  },

  write: (mark) => ({
    label: 'Clock',
    subject: escapeWords(mark.name),
    detail: printFace(mark),
    result: mark.change === undefined ? undefined : signed(mark.change),
  }),

  show(mark) {
    const { name, now = 0, segments = Infinity, change } = mark;
    const notes = [printFace(mark), now >= segments ? 'full' : ''].filter(Boolean);
    const result = change === undefined ? 'Set' : signed(change);
    const face = mark.now === undefined || mark.segments === undefined ? result : `${now} of ${segments}`;
    const small: SmallPrint =
      change === undefined
        ? [`New clock${forWhom(mark)}: `, name, bracketed(printFace(mark))]
        : [
            `${whose(mark, name)} `,
            face,
            now >= segments ? ', full' : change < 0 && face !== result ? ` (${result})` : '',
          ];
    return { role: 'change', label: 'Clock', subject: name, notes, result, small, tone: 'accent' };
  },

  recounted(mark, { clocks }, { owner }) {
    const isForReader = mark.change !== undefined && mark.now !== undefined;
    return isForReader ? { ...mark, now: clocks.get(ownedKey(owner, mark.name))?.filled ?? mark.now } : mark;
  },

  fold({ clocks }, mark, { owner, place }) {
    const key = ownedKey(owner, mark.name);
    const known = clocks.get(key);
    clocks.set(key, { owner, name: known?.name ?? mark.name, place, ...faceAfter(known, mark) });
  },
};

export const clockEnd: MarkKind<ClockEndMark, ThreadsState> = {
  kind: 'clock-end',
  form: 'quote',
  labels: ['Clock ends'],
  example: '> **Clock ends:** The watch closes in',

  read(parts) {
    const name = words(undivided(parts));
    return name ? { kind: 'clock-end', name } : 'Name the clock that ends.';
  },
  write: ({ name }) => ({ label: 'Clock ends', subject: escapeWords(name) }),
  show: ({ name }) => ({
    role: 'change',
    label: 'Clock',
    subject: name,
    result: 'Ended',
    small: ['Clock ended: ', name],
  }),

  fold({ clocks }, { name }, { owner, problem }) {
    if (!clocks.delete(ownedKey(owner, name))) problem(`No clock called “${name}” is running at this line.`);
  },
};

/** `now 4 of 6`, `4/6`, `now 4`, `6 segments`, `6`. Null for brackets that are part of the name. */
function readFace(detail: string): Pick<ClockMark, 'now' | 'segments'> | null {
  const both = /^(?:now )?(\d{1,9}) ?(?:of|\/) ?(\d{1,9})$/i.exec(detail);
  if (both) return { now: Number(both[1]), segments: Number(both[2]) };
  const now = /^now (\d{1,9})$/i.exec(detail);
  if (now) return { now: Number(now[1]) };
  const segments = /^(\d{1,9})(?: segments?)?$/i.exec(detail);
  return segments && { segments: Number(segments[1]) };
}

function printFace({ now, segments }: ClockMark): string {
  if (segments === undefined) return now === undefined ? '' : `now ${now}`;
  return now === undefined ? counted(segments, 'segment') : `now ${now} of ${segments}`;
}
