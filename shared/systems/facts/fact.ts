import { ownedKey } from '../../ledger/key.ts';
import { unlink } from '../../markdown/links.ts';
import type { Place } from '../../marks/kind.ts';
import { escapeTerm, words } from '../../marks/words.ts';
import type { Directory, Owner } from '../../pages/directory.ts';
import { sameName } from '../../pages/names.ts';

/** A Fact is true of the world; a Theme is about the story. They are kept and weighed alike. */
export type Sort = 'Fact' | 'Theme';

/** A Fact or Theme that stands. */
export interface Fact {
  readonly sort: Sort;
  readonly owner: Owner | null;
  readonly name: string;
  readonly value: number;
  /** The line that last stated it. */
  readonly place: Place;
  /** It is a tick on a sheet. A foe's is the world's, and has the foe in its name: `Goblin 2 is Shaken`. */
  readonly isCondition?: true;
  readonly pinned: boolean;
  /** The same for all the Facts that overlap one another. */
  readonly group: string | null;
}

export interface FactsState {
  /** The Facts and Themes that stand, oldest first, by `ownedKey`. */
  facts: Map<string, Fact>;
}

export type Facts = ReadonlyMap<string, Fact>;

export function factKey({ owner, name }: Pick<Fact, 'owner' | 'name'>): string {
  return ownedKey(owner, name);
}

/** `Strong (2)`, or the bare name at the value 1. */
export function withValue({ name, value }: Pick<Fact, 'name' | 'value'>): string {
  return value === 1 ? name : `${name} (${value})`;
}

/** Says that a name is in use, since one owner cannot have two Facts or Themes of it. */
export function alreadyHas(fact: Fact): string {
  return `${fact.owner?.name ?? 'The world'} already has the ${fact.sort} “${unlink(withValue(fact))}”.`;
}

/** What a list of both sorts says beside a name: `Synthia · Theme`. */
export function caption(fact: Fact): string {
  return [fact.owner?.name, fact.sort === 'Theme' && 'Theme'].filter(Boolean).join(' · ');
}

export function overlapping(fact: Fact, facts: Facts): Fact[] {
  return fact.group ? [...facts.values()].filter((other) => other !== fact && other.group === fact.group) : [];
}

/** A Fact named inside another mark's brackets. The owner is given only where the name alone would not do. */
export interface Mention {
  readonly owner?: string;
  readonly name: string;
}

export function mentionOf(fact: Fact, facts: Facts): Mention {
  const shared = [...facts.values()].some((other) => other !== fact && sameName(other.name, fact.name));
  return shared && fact.owner ? { owner: fact.owner.link, name: fact.name } : { name: fact.name };
}

/** A mention with no owner means the world's Fact of that name, or else the first that anyone has. */
export function mentioned({ owner, name }: Mention, facts: Facts, directory: Directory): Fact | undefined {
  if (owner === undefined) {
    return facts.get(ownedKey(null, name)) ?? [...facts.values()].find((fact) => sameName(fact.name, name));
  }
  const [page] = directory.owners(owner);
  return page && facts.get(ownedKey(page, name));
}

export function readMention(masked: string): Mention {
  const owned = /^\[\[([^[\]]+)\]\] ?: ?(.+)$/.exec(masked);
  return owned ? { owner: words(owned[1] ?? ''), name: words(owned[2] ?? '') } : { name: words(masked) };
}

export function writeMention({ owner, name }: Mention): string {
  return showMention({ owner, name: escapeTerm(name) });
}

export function showMention({ owner, name }: Mention): string {
  return owner === undefined ? name : `[[${owner}]]: ${name}`;
}
