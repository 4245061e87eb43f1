/** What takes a walk through all the marks: the Facts that have ended, and fixing a name wherever it stands. */
import { ownedKey } from '../ledger/key.ts';
import type { Place } from '../marks/kind.ts';
import { tidy } from '../marks/words.ts';
import type { Owner } from '../pages/directory.ts';
import { sameName } from '../pages/names.ts';
import { overlapped } from '../systems/facts/arranged.ts';
import { factKey, mentioned, type Fact, type FactsState, type Mention } from '../systems/facts/fact.ts';
import { facts } from '../systems/facts/index.ts';
import type { CountedMark, Ledger } from './ledger.ts';
import type { Mark } from './systems.ts';

type History = Pick<Ledger, 'replay' | 'counted' | 'directory'>;

const FACT_KINDS = facts.kinds.map(({ kind }) => kind);

export interface EndedFact {
  readonly fact: Fact;
  readonly place: Place;
  readonly stamp?: string;
  /** Its new name, if it ended by changing. */
  readonly becomes?: string;
}

/** Every Fact and Theme that ended or became another, in the order that they did. */
export function endings(ledger: History): EndedFact[] {
  const ended: EndedFact[] = [];
  ledger.replay(
    { kinds: FACT_KINDS },
    {
      before({ mark, owner, page, line }, state) {
        if (mark.kind !== 'fact ends' && mark.kind !== 'fact changes') return;
        const fact = state.facts.get(ownedKey(owner, mark.name));
        const becomes = mark.kind === 'fact changes' ? mark.becomes : undefined;
        if (fact) ended.push({ fact, place: { page, line }, stamp: mark.stamp, becomes });
      },
    },
  );
  return ended;
}

/** Whether a mark states, changes, ends, pins or overlaps this Fact. */
export function isAbout({ mark, owner }: CountedMark, fact: Pick<Fact, 'owner' | 'name'>): boolean {
  if (mark.kind === 'fact overlaps' && sameName(mark.other?.name ?? '', fact.name)) return true;
  const names = mark.kind === 'fact changes' ? [mark.name, mark.becomes] : 'sort' in mark ? [mark.name] : [];
  return names.some((name) => ownedKey(owner, name) === factKey(fact));
}

function statedName({ mark }: CountedMark): string {
  if (mark.kind === 'fact changes') return mark.becomes;
  return mark.kind === 'fact' ? mark.name : '';
}

/**
 * Gives a Fact another name in every mark that states it, ends it or weighs it. The function returned gives a mark as
 * it should be, or null. Throws if the owner has, or ever had, another Fact of that name.
 */
export function renaming(
  fact: Pick<Fact, 'owner' | 'name'>,
  typed: string,
  ledger: History,
): (counted: CountedMark) => Mark | null {
  const { directory } = ledger;
  const name = tidy(typed);
  const namesakes = sameName(name, fact.name)
    ? []
    : ledger.counted().filter((counted) => sameName(statedName(counted), name));
  if (namesakes.some(({ owner }) => owner?.path === fact.owner?.path)) {
    throw new Error(`${fact.owner?.name ?? 'The world'} has, or once had, another Fact or Theme called “${name}”.`);
  }

  const fixName = (owner: Owner | null, old: string): string => (ownedKey(owner, old) === factKey(fact) ? name : old);
  const fixMention = <Each extends Mention>(mention: Each, meant: Fact | undefined): Each => {
    if (!meant) return mention;
    const fixed = fixName(meant.owner, mention.name);
    const isNowShared = namesakes.length > 0 && sameName(fixed, name);
    return { ...mention, name: fixed, ...(isNowShared && meant.owner && { owner: meant.owner.link }) };
  };
  const fixWeighed = <Each extends Mention>(mention: Each, state: FactsState): Each =>
    [fact.name, name].some((each) => sameName(each, mention.name))
      ? fixMention(mention, mentioned(mention, state.facts, directory))
      : mention;

  const fix = ({ mark, owner }: CountedMark, state: FactsState): Mark | null => {
    switch (mark.kind) {
      case 'fact':
      case 'fact ends':
      case 'fact pinned':
        return { ...mark, name: fixName(owner, mark.name) };
      case 'fact changes':
        return { ...mark, name: fixName(owner, mark.name), becomes: fixName(owner, mark.becomes) };
      case 'fact overlaps': {
        const other = mark.other && fixMention(mark.other, overlapped(mark.other, owner, state.facts, directory));
        return { ...mark, name: fixName(owner, mark.name), other };
      }
      case 'oracle': {
        const { basis, stake } = mark;
        const whose = directory.owner(stake?.owner);
        const fixed = stake ? { ...mark, stake: { ...stake, name: fixName(whose, stake.name) } } : mark;
        if (basis?.by === 'fact') return { ...fixed, basis: { ...basis, fact: fixWeighed(basis.fact, state) } };
        return basis?.by === 'd100'
          ? { ...fixed, basis: { ...basis, weights: basis.weights.map((weight) => fixWeighed(weight, state)) } }
          : fixed;
      }
      default:
        return null;
    }
  };
  const keyOf = ({ page, line, columns }: CountedMark): string => `${page}\n${line}\n${columns?.[0]}`;
  const fixAll = (): Map<string, Mark | null> => {
    const all = new Map<string, Mark | null>();
    ledger.replay(
      { kinds: [...FACT_KINDS, 'oracle'] },
      {
        before: (counted, state) => all.set(keyOf(counted), fix(counted, state)),
      },
    );
    return all;
  };
  // They are worked out on first use, since lines may move until then.
  let fixes: Map<string, Mark | null> | undefined;
  return (counted) => (fixes ??= fixAll()).get(keyOf(counted)) ?? null;
}
