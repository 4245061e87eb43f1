import { ownedKey } from '../../ledger/key.ts';
import type { MarkBase, MarkKind, Shown, SmallPrint } from '../../marks/kind.ts';
import { named } from '../../marks/named.ts';
import { capitalised, escapeWords, spaced, words } from '../../marks/words.ts';
import { bracketed, forWhom } from '../../marks/small-print.ts';
import { rankWords, readRanked, type Ranked } from './rank.ts';
import { THREAD_STATUSES, type ThreadsState, type ThreadStatus } from './state.ts';

export interface ThreadMark extends MarkBase {
  readonly kind: 'thread';
  readonly name: string;
  readonly status: ThreadStatus;
  /** Stated again, it changes the rank and keeps the progress. */
  readonly ranked?: Ranked;
  /** Its brackets as they were typed, where Sortes would spell them otherwise. */
  readonly typed?: string;
}

const SHOWN: Record<ThreadStatus, Pick<Shown, 'result' | 'tone'>> = {
  Open: { result: 'Open', tone: 'accent' },
  Resolved: { result: 'Resolved', tone: 'yes' },
  Dropped: { result: 'Dropped' },
};

function smallPrint(mark: ThreadMark): SmallPrint {
  const { name, status, ranked } = mark;
  const opening = ranked ? capitalised(spaced(ranked.rank, ranked.sort ?? 'thread')) : 'New thread';
  const before = `${status === 'Open' ? opening : status}${forWhom(mark)}: `;
  return ranked?.about ? [before, name, bracketed(ranked.about)] : [before, name];
}

export const thread: MarkKind<ThreadMark, ThreadsState> = {
  kind: 'thread',
  form: 'quote',
  labels: ['Thread', 'Thread ends'],
  example: '> **Thread:** Find the harbour ledger → **Resolved**',

  read({ label, whole, subject, detail, result }) {
    const ranked = detail && subject ? readRanked(words(detail)) : undefined;
    const name = words(ranked ? subject : whole);
    if (!name) return 'A thread needs a name.';
    const unstated = label === 'Thread' ? 'Open' : 'Resolved';
    const status = result ? named(THREAD_STATUSES, result) : unstated;
    if (!status) return 'After its arrow a thread is Open, Resolved or Dropped.';
    if (!ranked) return { kind: 'thread', name, status };
    const typed = words(whole).slice(name.length);
    return { kind: 'thread', name, status, ranked, ...(typed !== bracketed(rankWords(ranked)) && { typed }) };
  },

  formerly: ({ ranked, typed, ...mark }) =>
    ranked ? { ...mark, name: mark.name + (typed ?? bracketed(rankWords(ranked))) } : null,

  write: ({ name, status, ranked }) => ({
    label: 'Thread',
    subject: escapeWords(name),
    detail: ranked && escapeWords(rankWords(ranked)),
    result: status === 'Open' ? undefined : status,
  }),

  show: (mark) => ({
    role: 'change',
    label: 'Thread',
    subject: mark.name,
    ...SHOWN[mark.status],
    ...(mark.ranked && { notes: [rankWords(mark.ranked)] }),
    small: smallPrint(mark),
  }),

  fold({ threads }, { name, status, ranked }, { owner, place, problem }) {
    const key = ownedKey(owner, name);
    const known = threads.get(key);
    if (!known && status !== 'Open') return problem(`No thread called “${name}” has been opened before this line.`);
    // A foe who is fought again starts afresh. A thread that is only opened again keeps its progress.
    const kept = ranked && status === 'Open' && known?.status !== 'Open' ? undefined : known?.progress;
    const progress = ranked ? { ticks: 0, ...kept, ...ranked } : kept;
    threads.set(key, { owner, name: known?.name ?? name, status, place, ...(progress && { progress }) });
  },
};
