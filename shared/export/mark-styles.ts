/** What each style keeps of a mark. Nothing here knows one rules system from another. */
import { showMark } from '../game/marks.ts';
import type { MarkBase, Shown } from '../marks/kind.ts';
import { spaced } from '../marks/words.ts';
import { escapeMarkdown } from './inline.ts';
import type { StoryNames } from './story-names.ts';

/** A mark as it is shown, with whose it is. */
export interface OwnedMark extends Shown {
  readonly owner?: string;
}

/** Gives every kind the same fields, which makes the copies that follow cheap. */
export function withOwner(mark: MarkBase): OwnedMark {
  const { role, label, subject, lead, notes, dice, working, result, fell, upshot, tone, toSelf } = showMark(mark);
  const owner = mark.owner && `[[${mark.owner}]]`;
  return { role, label, owner, subject, lead, notes, dice, working, result, fell, upshot, tone, toSelf };
}

/** `Synthia, Lockpicking` */
export function about({ owner, subject }: OwnedMark): string {
  return [owner, subject].filter(Boolean).join(', ');
}

/** A mark with no `[[links]]` left in it. */
export function inPlainWords(shown: OwnedMark, names: StoryNames): OwnedMark {
  const plain = (text: string): string => names.unlink(text);
  return {
    ...shown,
    owner: shown.owner && plain(shown.owner),
    subject: plain(shown.subject),
    lead: shown.lead && plain(shown.lead),
    notes: shown.notes?.map((note) => (typeof note === 'string' ? plain(note) : { struck: plain(note.struck) })),
    result: shown.result && plain(shown.result),
    fell: shown.fell && plain(shown.fell),
  };
}

/** What was asked or tried, and how it came out. Bookkeeping keeps its notes, which say how things now stand. */
export function asAnswer(shown: OwnedMark): OwnedMark {
  const notes = shown.role === 'change' && !shown.dice ? shown.notes : shown.upshot ? [shown.upshot] : [];
  return { ...shown, notes, dice: undefined, working: undefined, fell: undefined };
}

export function markMarkdown({ label, subject: named, lead, notes = [], working, result }: Shown): string {
  const subject = lead || named;
  const detail = [lead && named, ...notes.filter((note) => typeof note === 'string'), working]
    .filter(Boolean)
    .join(', ');
  return spaced(
    `> **${escapeMarkdown(label)}:**`,
    escapeMarkdown(subject),
    detail && `(${escapeMarkdown(detail)})`,
    result && `${subject || detail ? '→ ' : ''}**${escapeMarkdown(result)}**`,
  );
}
