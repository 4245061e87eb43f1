/** Facts among a check's weights, typed as they are after a question: `+silver` helps, and `-wanted` hinders. */
import { unlink } from '#shared/markdown/links.ts';
import { takeAsides } from '#shared/markdown/private.ts';
import { factKey, type Fact, type Facts } from '#shared/systems/facts/fact.ts';
import { spelling } from '#shared/systems/facts/finding.ts';
import { termsOf, type Weighed } from '#shared/systems/oracle/ask.ts';
import type { OracleSettings } from '#shared/systems/oracle/rules/settings.ts';
import type { Weight } from '#shared/systems/skills/circumstances.ts';
import { readWeighing } from '../common/facts/weighing.ts';

/** A sign and a name. With a number after it the sign is a plain weight's, and between two spaces it is a dash. */
const TYPED_FACT = /(?:(?<=^\s*|[,;]\s*)[+−–-] ?|(?<=\s)[+−–-])[^\s\d,;](?:(?!\s[+−–-])[^,;])*/g;

/** The rules that Facts are weighed under. `points` is the weight of each point of value. */
export interface Scales {
  readonly facts: Facts;
  readonly oracle: OracleSettings;
  readonly points: number;
}

export interface FactWeights {
  readonly weighed: readonly Weighed[];
  /** Of Facts that overlap, only the largest is here. */
  readonly weights: readonly Weight[];
  /** What else was typed. */
  readonly rest: string;
  readonly problem?: string;
}

export function readFactWeights(text: string, { facts, oracle, points }: Scales): FactWeights {
  const { words, asides } = takeAsides(text);
  const typed = words.match(TYPED_FACT) ?? [];
  const { weighed, mistakes } = readWeighing(typed.join(' '), facts, oracle);
  const signs = weighed.map(({ fact, relevance }) => ({ fact, relevance: Math.sign(relevance) }));
  const terms = termsOf(signs, facts, oracle);
  const weights = signs
    .filter((_, index) => !terms[index]?.struck)
    .map(({ fact, relevance }) => ({ name: fact.name, amount: relevance * fact.value * points }));
  const sized = weighed.find(({ relevance }) => Math.abs(relevance) !== oracle.direct);
  const problem =
    mistakes[0] ??
    (sized && `In a check a Fact weighs its value. For another amount, type “${unlink(sized.fact.name)} −3”.`);
  return { weighed, weights, rest: [words.replace(TYPED_FACT, ','), ...asides].join(' '), problem };
}

/** What is typed once `fact` has turned: from unweighed to helping, to hindering, and back. */
export function withTurned(text: string, fact: Fact, { facts, oracle }: Scales): string {
  let isFound = false;
  const changed = text.replace(TYPED_FACT, (typed) => {
    const [read] = readWeighing(typed, facts, oracle).weighed;
    if (!read || factKey(read.fact) !== factKey(fact)) return typed;
    isFound = true;
    return read.relevance < 0 ? typed.replace('+', '-') : '';
  });
  const name = spelling(fact, facts).replace(/[,;]/g, '');
  const added = isFound ? '' : `+${/^\d/.test(name) ? `${fact.owner?.name ?? 'World'} ` : ''}${name}`;
  return [...changed.split(','), added].flatMap((piece) => piece.trim() || []).join(', ');
}
