import type { MarkBase, MarkKind } from '../../marks/kind.ts';
import { escapeWords, undivided, words } from '../../marks/words.ts';

/** A note that the player leaves for their next sitting. Its label is not "Note", which starts many a plain quote. */
export interface ReminderMark extends MarkBase {
  readonly kind: 'reminder';
  readonly text: string;
}

export const reminder: MarkKind<ReminderMark> = {
  kind: 'reminder',
  form: 'quote',
  labels: ['Note to self'],
  toSelf: true,
  example: '> **Note to self:** Ask what the ferryman saw',

  read(parts) {
    const text = words(undivided(parts));
    return text ? { kind: 'reminder', text } : 'This note has no words.';
  },
  write: ({ text }) => ({ label: 'Note to self', subject: escapeWords(text) }),
  show: ({ text }) => ({
    role: 'change',
    label: 'Note to self',
    subject: text,
    small: ['Note to self: ', text],
  }),
};
