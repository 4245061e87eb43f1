import type { Fact } from '#shared/marks/facts/fact.ts';
import { factMark, type FactMark } from '#shared/marks/facts/stated.ts';
import { tidy } from '#shared/marks/words.ts';

/** A Fact or Theme as a form holds it. */
export type FactDraft = Pick<Fact, 'sort' | 'owner' | 'name' | 'value'>;

export const MOST_VALUE = 1_000_000;

export function established({ owner, name, value, sort }: FactDraft): FactMark {
  return factMark(owner, name, value, sort);
}

/** The draft, tidied. Throws what is wrong with it. */
export function checked({ sort, owner, name, value }: FactDraft): FactDraft {
  if (!tidy(name)) throw new Error(`Give the ${sort} some words.`);
  if (!Number.isInteger(value) || value < 1 || value > MOST_VALUE) {
    throw new Error('A value is a whole number from 1 up to a million. Most are 1, 2 or 3.');
  }
  return { sort, owner, name: tidy(name), value };
}
