/** What each style keeps of a mark. Nothing here knows one rules system from another. */
import type { InRun } from '../game/mark-rows.ts';
import type { Owned } from '../marks/drawing/mark.ts';
import type { Shown, SmallPrint } from '../marks/kind.ts';
import { spaced } from '../marks/words.ts';
import { escapeMarkdown } from './inline.ts';
import type { StoryNames } from './story-names.ts';

export type OwnedMark = Owned & InRun;

/** `Synthia, Lockpicking` */
export function about({ owner, subject }: OwnedMark): string {
  return [owner, subject].filter(Boolean).join(', ');
}

/** A mark with no `[[links]]` left in it. */
export function inPlainWords(shown: OwnedMark, names: StoryNames): OwnedMark {
  const plain = (text: string): string => names.unlink(text);
  const phrase = ([before, strong, after = '']: SmallPrint): SmallPrint => [plain(before), plain(strong), plain(after)];
  return {
    ...shown,
    small: shown.small && phrase(shown.small),
    under: shown.under && phrase(shown.under),
    owner: shown.owner && plain(shown.owner),
    subject: plain(shown.subject),
    lead: shown.lead && plain(shown.lead),
    notes: shown.notes?.map((note) => (typeof note === 'string' ? plain(note) : { struck: plain(note.struck) })),
    result: shown.result && plain(shown.result),
    fell: shown.fell && plain(shown.fell),
  };
}

/** `4d6=2,3,5,6` */
export function diceWords({ dice = [] }: OwnedMark): string {
  const faces = new Map<string, number[]>();
  for (const { sides, face } of dice) faces.set(`d${sides}`, [...(faces.get(`d${sides}`) ?? []), face]);
  return [...faces].map(([die, list]) => `${list.length > 1 ? list.length : ''}${die}=${list.join(',')}`).join(' ');
}

/** Small print draws no dice, and a book has no tooltip to show them in, so they follow it in words. */
export function withDiceNoted(shown: OwnedMark): OwnedMark {
  const dice = diceWords(shown);
  const noted = ([before, strong, after = '']: SmallPrint): SmallPrint => [before, strong, `${after} (${dice})`];
  return dice
    ? { ...shown, small: shown.small && noted(shown.small), under: shown.under && noted(shown.under) }
    : shown;
}

/** What was asked or tried, and how it came out. Bookkeeping keeps its notes, which say how things now stand. */
export function asAnswer(shown: OwnedMark): OwnedMark {
  const notes = shown.role === 'change' && !shown.dice ? shown.notes : shown.upshot ? [shown.upshot] : [];
  return { ...shown, notes, dice: undefined, working: undefined, fell: undefined, says: undefined };
}

export function markMarkdown({ label, subject: named, lead, notes = [], working, result, says }: Shown): string {
  const subject = lead || named;
  const detail = [lead && named, ...notes.filter((note) => typeof note === 'string'), working, says && `“${says}”`]
    .filter(Boolean)
    .join(', ');
  return spaced(
    `> **${escapeMarkdown(label)}:**`,
    escapeMarkdown(subject),
    detail && `(${escapeMarkdown(detail)})`,
    result && `${subject || detail ? '→ ' : ''}**${escapeMarkdown(result)}**`,
  );
}
