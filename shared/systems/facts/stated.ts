/** The marks that begin, change and end a Fact or Theme. */
import { ownedKey } from '../../ledger/key.ts';
import type { Folding, MarkBase, MarkKind, ReadParts, Shown } from '../../marks/kind.ts';
import { escapeWords, tidy, undivided, words } from '../../marks/words.ts';
import { bracketed, forWhom, whose } from '../../marks/small-print.ts';
import type { Owner } from '../../pages/directory.ts';
import { figure, readFigure } from '../../text/figures.ts';
import { alreadyHas, type Fact, type FactsState, type Sort } from './fact.ts';

/** What every mark about one Fact or Theme has. */
export interface AboutFact extends MarkBase {
  readonly sort: Sort;
  readonly name: string;
}

export interface FactMark extends AboutFact, Pick<Fact, 'isCondition'> {
  readonly kind: 'fact';
  readonly value: number;
}

export interface FactEndMark extends AboutFact, Pick<Fact, 'isCondition'> {
  readonly kind: 'fact ends';
}

export interface FactChangeMark extends AboutFact {
  readonly kind: 'fact changes';
  readonly becomes: string;
  /** Absent when it keeps its value. */
  readonly value?: number;
}

type Stated = Pick<Fact, 'sort' | 'owner' | 'name' | 'value' | 'isCondition'>;

/** The part of a mark that says which Fact it is about. */
export function about({ sort, owner, name }: Pick<Fact, 'sort' | 'owner' | 'name'>): Omit<AboutFact, 'kind'> {
  return { sort, name: tidy(name), ...(owner && { owner: owner.link }) };
}

/** The mark that establishes a Fact or Theme, or gives it a new value. The world is the owner `null`. */
export function factMark(owner: Owner | null, name: string, value = 1, sort: Sort = 'Fact'): FactMark {
  return { kind: 'fact', ...about({ sort, owner, name }), value };
}

/** The mark that ticks a condition. */
export function conditionMark(owner: Owner | null, name: string): FactMark {
  return { ...factMark(owner, name), isCondition: true };
}

export function endMark(fact: Stated): FactEndMark {
  return { kind: 'fact ends', ...about(fact), ...(fact.isCondition && { isCondition: true }) };
}

/** The mark that changes a Fact from now on. Under a new name it keeps its pin and its overlaps. */
export function changeMark(fact: Stated, name: string, value: number): FactMark | FactChangeMark {
  if (tidy(name) === fact.name) return factMark(fact.owner, name, value, fact.sort);
  return { kind: 'fact changes', ...about(fact), becomes: tidy(name), ...(value !== fact.value && { value }) };
}

export const sortOf = (label: string): Sort => (label.startsWith('Theme') ? 'Theme' : 'Fact');

/** Takes the value off the end of a masked name. Brackets that hold anything but a number are part of the name. */
function readValued(masked: string, sort: Sort): { name: string; value?: number } | string {
  const valued = /\( ?(?:value |now )?([-+−–]?\d[\d,.]*) ?\)\.?$/i.exec(masked);
  const name = words(masked.slice(0, valued?.index));
  if (!name) return `This ${sort} has no name.`;
  if (!valued) return { name };
  const value = readFigure(valued[1] ?? '') ?? 0;
  if (value >= 1) return { name, value };
  return `A ${sort}’s value is a whole number from 1 up. If ${valued[0]} is part of its name, put a \\ before each bracket.`;
}

/** Reads the Fact that a mark is about. These marks have no result, so an arrow is part of the name. */
export function readAbout(parts: ReadParts): { sort: Sort; name: string; value?: number } | string {
  const sort = sortOf(parts.label);
  const read = readValued(undivided(parts), sort);
  return typeof read === 'string' ? read : { sort, ...read };
}

/** The Fact that a mark is about, and its key. If none stands, that is a problem. */
export function standing({ facts }: FactsState, mark: AboutFact, at: Folding): [key: string, fact: Fact] | [] {
  const key = ownedKey(at.owner, mark.name);
  const fact = facts.get(key);
  if (fact) return [key, fact];
  const who = at.owner?.name ?? 'The world';
  at.problem(`${who} has no ${mark.sort} “${mark.name}” at this point. Check its name and its owner.`);
  return [];
}

export const labelOf = ({ sort, isCondition }: Pick<Fact, 'sort' | 'isCondition'>): string =>
  isCondition ? 'Condition' : sort;

const conditionIn = ({ label }: ReadParts): Pick<Fact, 'isCondition'> =>
  label.startsWith('Condition') ? { isCondition: true } : {};

/** Who is in a condition, unless it is the world, and its name. */
function conditionParts({ owner, name }: FactMark | FactEndMark): [who: string | undefined, name: string] {
  if (owner) return [`[[${owner}]]`, name];
  const [, foe, rest = name] = /^(.+) is (.+)$/.exec(name) ?? [];
  return [foe, rest];
}

/** `Pike is Shaken`, where the mark is of a condition. */
function asCondition(mark: FactMark | FactEndMark): Partial<Shown> {
  if (!mark.isCondition) return {};
  const [who, name] = conditionParts(mark);
  const holds = mark.kind === 'fact';
  const shown = { label: 'Condition', result: holds ? 'Gained' : 'Cleared' };
  if (!who) return { ...shown, small: [holds ? 'Now: ' : 'No longer: ', name] };
  // A tick on an asset's card is said of the asset, and not of whoever holds it.
  if (/. (?:battered|broken|cursed|out of action)$/.test(name))
    return { ...shown, small: [holds ? `${who}: ` : `No longer for ${who}: `, name] };
  const had = /^has (.+)/i.exec(name)?.[1];
  if (had) return { ...shown, small: [`${who} ${holds ? 'has' : 'no longer has'} `, had] };
  const state = name.replace(/^(?:In|On|At|Under|Out of) /, (word) => word.toLowerCase());
  return { ...shown, small: [`${who} ${holds ? 'is' : 'is no longer'} `, state] };
}

const conditionChanged = (mark: FactMark | FactEndMark): string | undefined =>
  mark.isCondition && conditionParts(mark)[1];

export const factKind: MarkKind<FactMark, FactsState> = {
  kind: 'fact',
  form: 'quote',
  labels: ['Fact', 'Theme', 'Condition'],
  newLabels: ['Condition'],
  example: '> **Fact:** [[Synthia]]: Strong (2)',
  read(parts) {
    const read = readAbout(parts);
    return typeof read === 'string' ? read : { kind: 'fact', value: 1, ...read, ...conditionIn(parts) };
  },
  write: (mark) => ({
    label: labelOf(mark),
    subject: escapeWords(mark.name),
    detail: mark.value === 1 ? undefined : figure(mark.value),
  }),
  show: (mark) => ({
    role: 'change',
    label: mark.sort,
    subject: mark.name,
    notes: mark.value === 1 ? [] : [`value ${figure(mark.value)}`],
    result: 'Established',
    small: [`New ${mark.sort}${forWhom(mark)}: `, mark.name, bracketed(mark.value !== 1 && figure(mark.value))],
    tone: 'accent',
    ...asCondition(mark),
  }),
  changes: conditionChanged,
  fold({ facts }, { sort, name, value, isCondition }, { owner, place }) {
    const key = ownedKey(owner, name);
    const { pinned = false, group = null } = facts.get(key) ?? {};
    facts.set(key, { sort, owner, name, value, place, pinned, group, ...(isCondition && { isCondition }) });
  },
};

export const endKind: MarkKind<FactEndMark, FactsState> = {
  kind: 'fact ends',
  form: 'quote',
  labels: ['Fact ends', 'Theme ends', 'Condition ends'],
  newLabels: ['Condition ends'],
  example: '> **Fact ends:** The river is cursed',
  read(parts) {
    const read = readAbout(parts);
    return typeof read === 'string'
      ? read
      : { kind: 'fact ends', sort: read.sort, name: read.name, ...conditionIn(parts) };
  },
  write: (mark) => ({ label: `${labelOf(mark)} ends`, subject: escapeWords(mark.name) }),
  show: (mark) => ({
    role: 'change',
    label: mark.sort,
    subject: mark.name,
    result: 'Ended',
    small: [`No longer${forWhom(mark)}: `, mark.name],
    tone: 'accent',
    ...asCondition(mark),
  }),
  changes: conditionChanged,
  fold(state, mark, at) {
    const [key] = standing(state, mark, at);
    if (key) state.facts.delete(key);
  },
};

export const changeKind: MarkKind<FactChangeMark, FactsState> = {
  kind: 'fact changes',
  form: 'quote',
  labels: ['Fact changes', 'Theme changes'],
  example: '> **Fact changes:** [[Synthia]]: Wounded → **Scarred (2)**',
  read({ label, whole, result }) {
    const sort = sortOf(label);
    if (!result) return `Say what this ${sort} becomes, after an arrow.`;
    const old = readValued(whole, sort);
    if (typeof old === 'string') return old;
    const next = readValued(result.replaceAll('**', ''), sort);
    if (typeof next === 'string') return next;
    return { kind: 'fact changes', sort, name: old.name, becomes: next.name, ...(next.value && { value: next.value }) };
  },
  write: ({ sort, name, becomes, value }) => ({
    label: `${sort} changes`,
    subject: escapeWords(name),
    result: escapeWords(becomes) + (value ? ` (${figure(value)})` : ''),
  }),
  show: (mark) => ({
    role: 'change',
    label: mark.sort,
    subject: mark.becomes,
    notes: [`was ${mark.name}`, ...(mark.value ? [`value ${figure(mark.value)}`] : [])],
    result: 'Changed',
    small: [`${whose(mark, `“${mark.name}”`)} becomes `, mark.becomes, mark.value ? ` (${figure(mark.value)})` : ''],
    tone: 'accent',
  }),
  fold(state, mark, at) {
    const [key, fact] = standing(state, mark, at);
    if (!key || !fact) return;
    const changed = { ...fact, name: mark.becomes, value: mark.value ?? fact.value, place: at.place };
    const newKey = ownedKey(at.owner, mark.becomes);
    state.facts.delete(key);
    const other = state.facts.get(newKey);
    if (other) at.problem(`${alreadyHas(other)} This line puts another in its place.`);
    state.facts.set(newKey, changed);
  },
};
