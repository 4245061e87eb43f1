import { ownedKey } from '../../ledger/key.ts';
import type { MarkBase, MarkKind, Shown } from '../../marks/kind.ts';
import { named } from '../../marks/named.ts';
import { escapeWords, words } from '../../marks/words.ts';
import { forWhom } from '../../marks/small-print.ts';
import { THREAD_STATUSES, type ThreadsState, type ThreadStatus } from './state.ts';

export interface ThreadMark extends MarkBase {
  readonly kind: 'thread';
  readonly name: string;
  readonly status: ThreadStatus;
}

const SHOWN: Record<ThreadStatus, Pick<Shown, 'result' | 'tone'>> = {
  Open: { result: 'Open', tone: 'accent' },
  Resolved: { result: 'Resolved', tone: 'yes' },
  Dropped: { result: 'Dropped' },
};

export const thread: MarkKind<ThreadMark, ThreadsState> = {
  kind: 'thread',
  form: 'quote',
  labels: ['Thread', 'Thread ends'],
  example: '> **Thread:** Find the harbour ledger → **Resolved**',

  read({ label, whole, result }) {
    const name = words(whole);
    if (!name) return 'A thread needs a name.';
    const unstated = label === 'Thread' ? 'Open' : 'Resolved';
    const status = result ? named(THREAD_STATUSES, result) : unstated;
    return status ? { kind: 'thread', name, status } : 'After its arrow a thread is Open, Resolved or Dropped.';
  },

  write: ({ name, status }) => ({
    label: 'Thread',
    subject: escapeWords(name),
    result: status === 'Open' ? undefined : status,
  }),

  show: (mark) => ({
    role: 'change',
    label: 'Thread',
    subject: mark.name,
    ...SHOWN[mark.status],
    small: [`${mark.status === 'Open' ? 'New thread' : mark.status}${forWhom(mark)}: `, mark.name],
  }),

  fold({ threads }, { name, status }, { owner, place, problem }) {
    const key = ownedKey(owner, name);
    const known = threads.get(key);
    if (known || status === 'Open') threads.set(key, { owner, name: known?.name ?? name, status, place });
    else problem(`No thread called “${name}” has been opened before this line.`);
  },
};
