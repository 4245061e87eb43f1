/** Facts weighed by typing after a question: `+silver -wanted:decisive`. */
import { unlink } from '#shared/markdown/links.ts';
import { factKey, type Fact, type Facts } from '#shared/systems/facts/fact.ts';
import { bestFitting, spelling } from '#shared/systems/facts/finding.ts';
import type { Weighed } from '#shared/systems/oracle/ask.ts';
import { MOST_RELEVANCE, RELEVANCES, type OracleSettings } from '#shared/systems/oracle/rules/settings.ts';

/** One typed weight, with any space before it. */
export const TYPED_WEIGHT = /(?:^|\s)[+−–-](?:(?!\s[+−–-]).)*/g;

export interface Weighing {
  readonly weighed: readonly Weighed[];
  /** Why something typed weighs nothing. */
  readonly mistakes: readonly string[];
}

/** Null for a sign that has no word after it yet. */
function readWeight(typed: string, facts: Facts, settings: OracleSettings): Weighed | string | null {
  const text = typed.trim().replace(/(?<=^.)\s+/, '');
  const [name = '', size = ''] = text.slice(1).split(/:\s*(?=[\p{L}\d]*$)/u);
  if (!name) return null;
  const preset = RELEVANCES.find((each) => size.length > 1 && each.startsWith(size.toLowerCase()));
  const isSized = preset !== undefined || /^\d*$/.test(size);
  const relevance = /^\d+$/.test(size) ? Number(size) : settings[preset ?? 'direct'];
  if (relevance < 1 || relevance > MOST_RELEVANCE) return `A Relevance is from 1 to 1,000, not ${size}.`;

  const wanted = isSized ? name : text.slice(1);
  const [fact, ...others] = bestFitting(wanted, facts);
  if (!fact) return `No Fact or Theme that stands here fits “${wanted}”.`;
  if (others.length > 0) {
    const names = [fact, ...others].slice(0, 3).map((each) => `“${unlink(spelling(each, facts))}”`);
    return `“${wanted}” could be ${names.join(' or ')}${others.length > 2 ? ', among others' : ''}. Type more of it.`;
  }
  return { fact, relevance: text.startsWith('+') ? -relevance : relevance };
}

/** A Fact that is typed twice weighs once, as it was typed last. */
export function readWeighing(text: string, facts: Facts, settings: OracleSettings): Weighing {
  const read = (text.match(TYPED_WEIGHT) ?? []).flatMap((typed) => readWeight(typed, facts, settings) ?? []);
  const weighed = new Map(read.flatMap((each) => (typeof each === 'string' ? [] : [[each.fact, each] as const])));
  return { weighed: [...weighed.values()], mistakes: read.filter((each) => typeof each === 'string') };
}

/** What is typed after a question once `fact` has turned: from unweighed to Yes, to No, and back. */
export function turned(text: string, fact: Fact, facts: Facts, settings: OracleSettings): string {
  let found = false;
  const changed = text.trimEnd().replace(TYPED_WEIGHT, (typed) => {
    const read = readWeight(typed, facts, settings);
    if (read === null) return '';
    if (typeof read === 'string' || factKey(read.fact) !== factKey(fact)) return typed;
    found = true;
    return read.relevance < 0 ? typed.replace('+', '-') : '';
  });
  return found ? changed : `${changed} +${spelling(fact, facts)}`;
}

/** A Fact of the panel as it stands at a roll, which may be earlier in the entry. */
export function standingIn(facts: Facts, fact: Fact): Fact {
  const standing = facts.get(factKey(fact));
  if (!standing) throw new Error(`“${fact.name}” is established further down, so it cannot weigh on this roll.`);
  return standing;
}
