import { ownedKey } from '../../ledger/key.ts';
import type { MarkBase, MarkKind } from '../../marks/kind.ts';
import { bracketed, whose } from '../../marks/small-print.ts';
import { escapeWords, words } from '../../marks/words.ts';
import type { Owner } from '../../pages/directory.ts';
import { sameName } from '../../pages/names.ts';
import { readFigure, signed } from '../../text/figures.ts';
import { MOST_TICKS, progressWords, TICKS_A_BOX } from '../threads/rank.ts';
import type { Thread, ThreadsState } from '../threads/state.ts';
import type { IronswornState } from './state.ts';

export interface ProgressMark extends MarkBase {
  readonly kind: 'progress';
  /** A thread that has a rank, or a legacy. */
  readonly name: string;
  /** In ticks. */
  readonly change: number;
  /** In ticks, for the reader. The ledger adds `change`. */
  readonly now?: number;
}

const NOW = /^(?:now )?(?=[\d¼½¾])(\d{0,6}) ?([¼½¾])?(?: ?(?:of|\/) ?10)?(?: box(?:es)?)?$/i;
const CHANGE = /^(.*?) ?(?:(box(?:es)?)|ticks?)?$/i;
const LEGACY = / (?:legacy|track)$/i;

const ticksWords = (change: number): string => `${signed(change)} ${Math.abs(change) === 1 ? 'tick' : 'ticks'}`;
/** Everyone’s legacies have the same names. */
const called = (mark: ProgressMark): string => (LEGACY.test(mark.name) ? whose(mark, mark.name) : mark.name);
const nowWords = ({ now }: ProgressMark): string | undefined =>
  now === undefined ? undefined : `now ${progressWords(now)}`;

/** An owner's own thread of this name, or else an ally's, since a vow can be shared. */
export function threadCalled(
  { threads }: Pick<ThreadsState, 'threads'>,
  owner: Owner | null,
  name: string,
): Thread | undefined {
  return threads.get(ownedKey(owner, name)) ?? [...threads.values()].find((thread) => sameName(thread.name, name));
}

export const progressKind: MarkKind<ProgressMark, IronswornState & ThreadsState> = {
  kind: 'progress',
  form: 'quote',
  labels: ['Progress'],
  isNew: true,
  example: '> **Progress:** [[Ash]]: Find the relay (now 2 of 10) → **+8 ticks**',

  read({ subject, whole, detail = '', result = '' }) {
    const [, amount = '', inBoxes] = CHANGE.exec(result) ?? [];
    const count = readFigure(amount);
    if (count === null) return 'Progress needs its ticks after the arrow, such as +8 ticks.';
    const [found, boxes, part] = NOW.exec(detail) ?? [];
    const name = words(found || /^now\b/i.test(detail) ? subject : whole);
    if (!name) return 'This mark does not name its thread.';
    const mark = { kind: 'progress', name, change: count * (inBoxes ? TICKS_A_BOX : 1) } as const;
    return found ? { ...mark, now: Number(boxes) * TICKS_A_BOX + (part ? '¼½¾'.indexOf(part) + 1 : 0) } : mark;
  },

  write: (mark) => ({
    label: 'Progress',
    subject: escapeWords(mark.name),
    detail: nowWords(mark),
    result: ticksWords(mark.change),
  }),

  show: (mark) => ({
    role: 'change',
    label: 'Progress',
    subject: mark.name,
    notes: [nowWords(mark) ?? []].flat(),
    result: ticksWords(mark.change),
    tone: 'accent',
    small:
      mark.now === undefined
        ? [`${called(mark)} `, ticksWords(mark.change)]
        : [`${called(mark)} `, progressWords(mark.now), bracketed(ticksWords(mark.change))],
  }),

  recounted(mark, after, { owner }) {
    const { ticks } =
      threadCalled(after, owner, mark.name)?.progress ?? after.legacies.get(ownedKey(owner, mark.name)) ?? {};
    return ticks === undefined || mark.now === undefined ? mark : { ...mark, now: ticks };
  },

  fold(state, { name, change }, { owner, place, problem }) {
    const thread = threadCalled(state, owner, name);
    if (thread?.progress) {
      const ticks = Math.min(MOST_TICKS, Math.max(0, thread.progress.ticks + change));
      state.threads.set(ownedKey(thread.owner, name), { ...thread, place, progress: { ...thread.progress, ticks } });
    } else if (thread) {
      problem(`“${thread.name}” has no rank, and so no progress. Give it one in brackets, such as (dangerous vow).`);
    } else if (LEGACY.test(name)) {
      const key = ownedKey(owner, name);
      const legacy = state.legacies.get(key) ?? { owner, name, ticks: 0 };
      state.legacies.set(key, { ...legacy, ticks: Math.max(0, legacy.ticks + change), place });
    } else problem(`No thread called “${name}” has been opened before this line.`);
  },
};
