/** The marks that pin a Fact and say which Facts overlap. */
import { ownedKey } from '../../ledger/key.ts';
import type { MarkKind } from '../../marks/kind.ts';
import { escapeWords, words } from '../../marks/words.ts';
import { forWhom, whose } from '../../marks/small-print.ts';
import type { Directory, Owner } from '../../pages/directory.ts';
import {
  mentioned,
  readMention,
  showMention,
  writeMention,
  type Fact,
  type Facts,
  type FactsState,
  type Mention,
} from './fact.ts';
import { about, readAbout, sortOf, standing, type AboutFact } from './stated.ts';

export interface PinMark extends AboutFact {
  readonly kind: 'fact pinned';
  readonly pinned: boolean;
}

export interface OverlapMark extends AboutFact {
  readonly kind: 'fact overlaps';
  /** Null when the Fact leaves those that it overlapped. */
  readonly other: Mention | null;
}

export function pinMark(fact: Fact, pinned: boolean): PinMark {
  return { kind: 'fact pinned', ...about(fact), pinned };
}

export function overlapMark(fact: Fact, other: Fact | null): OverlapMark {
  // A mention cannot name the world as its owner, so a Fact of the world goes first.
  if (other && fact.owner && !other.owner) return overlapMark(other, fact);
  const owner = other?.owner && other.owner.path !== fact.owner?.path ? { owner: other.owner.link } : {};
  return { kind: 'fact overlaps', ...about(fact), other: other && { ...owner, name: other.name } };
}

/** The other Fact of an overlap. With no owner named, it is first looked for beside the mark's own. */
export function overlapped(other: Mention, owner: Owner | null, facts: Facts, directory: Directory): Fact | undefined {
  const own = other.owner === undefined ? facts.get(ownedKey(owner, other.name)) : undefined;
  return own ?? mentioned(other, facts, directory);
}

export const pinKind: MarkKind<PinMark, FactsState> = {
  kind: 'fact pinned',
  form: 'quote',
  labels: ['Fact pinned', 'Fact unpinned', 'Theme pinned', 'Theme unpinned'],
  example: '> **Fact pinned:** The river is cursed',
  read(parts) {
    const read = readAbout(parts);
    if (typeof read === 'string') return read;
    return { kind: 'fact pinned', sort: read.sort, name: read.name, pinned: parts.label.endsWith(' pinned') };
  },
  write: ({ sort, name, pinned }) => ({ label: `${sort} ${pinned ? '' : 'un'}pinned`, subject: escapeWords(name) }),
  show: (mark) => ({
    role: 'change',
    label: mark.sort,
    subject: mark.name,
    result: mark.pinned ? 'Pinned' : 'Unpinned',
    small: [`${mark.pinned ? 'Pinned' : 'Unpinned'}${forWhom(mark)}: `, mark.name],
  }),
  fold(state, mark, at) {
    const [key, fact] = standing(state, mark, at);
    if (key && fact) state.facts.set(key, { ...fact, pinned: mark.pinned });
  },
};

export const overlapKind: MarkKind<OverlapMark, FactsState> = {
  kind: 'fact overlaps',
  form: 'quote',
  labels: ['Fact overlaps', 'Fact stands alone', 'Theme overlaps', 'Theme stands alone'],
  example: '> **Fact overlaps:** [[Synthia]]: Strong (with Warrior)',
  read(parts) {
    const sort = sortOf(parts.label);
    if (parts.label.endsWith('alone')) {
      const read = readAbout(parts);
      return typeof read === 'string' ? read : { kind: 'fact overlaps', sort, name: read.name, other: null };
    }
    const other = /^with (.+)$/i.exec(parts.detail ?? '')?.[1];
    if (!parts.subject || !other) return `Name one ${sort}, and then the other in brackets, after “with”.`;
    return { kind: 'fact overlaps', sort, name: words(parts.subject), other: readMention(other) };
  },
  write: ({ sort, name, other }) => ({
    label: `${sort} ${other ? 'overlaps' : 'stands alone'}`,
    subject: escapeWords(name),
    detail: other ? `with ${writeMention(other)}` : undefined,
  }),
  show: (mark) => ({
    role: 'change',
    label: mark.sort,
    subject: mark.name,
    notes: mark.other ? [`with ${showMention(mark.other)}`] : [],
    result: mark.other ? 'Overlaps' : 'Stands alone',
    small: [whose(mark, ''), mark.name, mark.other ? ` overlaps ${showMention(mark.other)}` : ' stands alone'],
  }),
  fold(state, mark, at) {
    const { facts } = state;
    const [key, fact] = standing(state, mark, at);
    if (!key || !fact) return;
    if (!mark.other) return void facts.set(key, { ...fact, group: null });

    const other = overlapped(mark.other, at.owner, facts, at.directory);
    if (!other) return at.problem(`No Fact “${mark.other.name}” stands at this point. Check its name and its owner.`);
    const group = `${at.place.page}:${at.place.line}`;
    for (const [eachKey, each] of facts) {
      const joins = [fact, other].some((one) => one === each || (one.group && one.group === each.group));
      if (joins) facts.set(eachKey, { ...each, group });
    }
  },
};
