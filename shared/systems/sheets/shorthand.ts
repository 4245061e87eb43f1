/**
 * Changes to sheets as they are typed after a slash: what, whose, and how much. Any name can be cut short.
 *
 *     health pike -5 a fall      bread all -1      stress =0      health foes -d6      shaken pike      rope to odo 2
 */
import type { TypedRoll } from '../../dice/expression.ts';
import { asExpression } from '../../dice/parse.ts';
import { keyOf } from '../../engine/term.ts';
import { capitalised, tidy } from '../../marks/words.ts';
import type { Owner } from '../../pages/directory.ts';
import { fold } from '../../text/fold.ts';
import { isFoe } from './holder.ts';
import { rowsOf, type Play, type Row } from './sheet.ts';

/** Those who can be named. `usual` is meant when nobody is. */
export interface Present {
  readonly usual: Owner | null;
  readonly party: readonly Owner[];
  readonly foes: readonly Owner[];
  /** Other characters, and the notes that have a sheet. */
  readonly others: readonly Owner[];
  /** Every note, since any can be handed something. */
  readonly notes?: readonly Owner[];
  /** The names of the cards that someone holds, such as assets, whose meters can be changed too. */
  readonly cardsOf?: (owner: Owner | null) => readonly string[];
}

type Holder = Owner | null;

export type Act =
  | {
      readonly type: 'change';
      readonly sign: '+' | '-' | '=';
      readonly amount: number | TypedRoll;
      readonly reason: string;
    }
  | { readonly type: 'tick' }
  | { readonly type: 'hand over'; readonly to: Holder; readonly count: number }
  /** The amount is still to come. */
  | { readonly type: 'unfinished' };

/** One thing that the words could mean. */
export interface Meaning {
  readonly name: string;
  readonly who: readonly Holder[];
  readonly act: Act;
}

const MOST_MEANINGS = 8;
const AMOUNT = /(?<=\S)(?: ([-+−–=]) ?|([-+−–=]))(\d{0,3}d\d\S*|[-−]?\d{1,9})(?: (.*))?$/i;

const wordsOf = (name: string): string[] =>
  fold(name)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/**
 * How well typed words fit a name, from 0 for the whole of it. Each must begin one of its words, in order, so `g2`
 * and `odo` fit `Goblin 2` and `Brother Odo`; `hp` fits `Hit points` by its initials. Null if they do not fit.
 */
function fit(typed: string, name: string): number | null {
  const [whole, short] = [wordsOf(name), wordsOf(typed.replace(/(?<=\p{L})(?=\d)/gu, ' '))];
  if (short.length === 0) return keyOf(typed) === keyOf(name) ? 0 : null;
  if (whole.join('') === short.join('')) return 0;
  const begins = (word: string, part: string): boolean => (/^\d+$/.test(part) ? word === part : word.startsWith(part));
  let at = 0;
  const places = short.map((part) => (at = whole.findIndex((word, index) => index >= at && begins(word, part)) + 1));
  if (!places.includes(0)) return places[0] === 1 ? 1 : 2;
  return whole.length > 1 && whole.map(([first]) => first).join('') === short.join('') ? 2 : null;
}

/** Those of `all` that fit, best first. A whole name shuts out the others. */
function fitting<Each>(typed: string, all: readonly Each[], namesOf: (each: Each) => readonly string[]): Each[] {
  const ranked = all.map((each) => ({
    each,
    rank: Math.min(...namesOf(each).map((name) => fit(typed, name) ?? Infinity)),
  }));
  const worst = ranked.some(({ rank }) => rank === 0) ? 0 : 2;
  return ranked
    .filter(({ rank }) => rank <= worst)
    .sort((a, b) => a.rank - b.rank)
    .map(({ each }) => each);
}

export class Shorthand {
  readonly #present: Present;
  /** Everything that can be changed, on each sheet. */
  readonly #sheets: Map<Holder, Row[]>;

  constructor(play: Play, present: Present) {
    const { usual, party, foes, others, cardsOf } = (this.#present = present);
    const holders = new Set([usual, ...party, ...foes, ...others, null]);
    const canChange = ({ kind }: Row): boolean => kind !== 'derived' && kind !== 'text';
    this.#sheets = new Map(
      [...holders].map((owner) => [owner, rowsOf(play, owner, cardsOf?.(owner)).filter(canChange)]),
    );
  }

  /** One row for each name that can be typed. Tracks come first, and stats last. */
  get names(): Row[] {
    const all = [...this.#sheets.values()].flat();
    const sorted = (['track', 'item', 'condition', 'stat'] as const).flatMap((kind) =>
      all.filter((row) => row.kind === kind),
    );
    const first = new Map<string, Row>();
    for (const row of sorted) if (!first.has(keyOf(row.name))) first.set(keyOf(row.name), row);
    return [...first.values()];
  }

  /** What the words after the slash could mean, likeliest first. */
  meanings(typed: string): Meaning[] {
    const text = tidy(typed);
    const found = AMOUNT.exec(text);
    const act = found && changeIn(found);
    if (found && !act) return [];
    const words = (found ? text.slice(0, found.index) : text).split(' ');
    const splits = words.map(
      (_, index) =>
        [words.slice(0, words.length - index).join(' '), words.slice(words.length - index).join(' ')] as const,
    );
    const { names } = this;
    const known = splits.flatMap(([what, rest]) =>
      fitting(what, names, ({ name }) => [name]).flatMap((row) => this.#about(row, rest, act)),
    );
    return (known.length > 0 ? known : this.#newItems(splits, act)).slice(0, MOST_MEANINGS);
  }

  #about({ name, kind, given }: Row, rest: string, act: Act | null): Meaning[] {
    if (kind === 'condition') {
      // A condition can befall anyone, unless it is on a card that they do not hold.
      const groups = this.#groups(rest, name).map((who) => who.filter((each) => !given?.card || this.#has(each, name)));
      return act ? [] : groups.filter((who) => who.length > 0).map((who) => ({ name, who, act: { type: 'tick' } }));
    }
    if (act) {
      // Anyone can gain an item. Otherwise those who have the thing are meant.
      const isOpen = kind === 'item' && act.type === 'change' && act.sign !== '-';
      const groups = this.#groups(rest, name);
      const able = groups.filter((who) => isOpen || who.some((each) => this.#has(each, name)));
      return (able.length > 0 ? able : groups).map((who) => ({ name, who, act }));
    }
    const [, from = '', to] = /^(?:(.*) )?to (.+)$/i.exec(rest) ?? [];
    const handed = to && kind !== 'stat' ? this.#handed(name, from, to) : [];
    return [
      ...handed,
      ...this.#groups(rest.replace(/ ?[-+−–=]$/, ''), name).map((who): Meaning => ({
        name,
        who,
        act: { type: 'unfinished' },
      })),
    ];
  }

  /** A number at the end is the count, unless it is part of the taker's name. */
  #handed(name: string, from: string, to: string): Meaning[] {
    const [, taker = '', count] = /^(.+) (\d{1,9})$/.exec(to) ?? [];
    const named = this.#takers(to).map((each) => [each, 1] as const);
    const takers = named.length > 0 ? named : this.#takers(taker).map((each) => [each, Number(count)] as const);
    return takers.flatMap(([to, count]) => {
      const givers = from
        ? this.#holders(from)
        : [...this.#sheets.keys()].filter((each) => each !== to && this.#has(each, name));
      return givers.map((giver): Meaning => ({ name, who: [giver], act: { type: 'hand over', to, count } }));
    });
  }

  /** A name that nobody has is a new item, if some of it is gained. */
  #newItems(splits: readonly (readonly [what: string, rest: string])[], act: Act | null): Meaning[] {
    if (act?.type !== 'change' || act.sign !== '+') return [];
    const isSlip = ([what, rest]: (typeof splits)[number]): boolean =>
      rest !== '' && this.names.some(({ name }) => fit(what, name) === 0);
    // After the whole of a known name, what fits nobody is more likely a slip than an item.
    if (splits.some(isSlip)) return [];
    const [whole, ...shorter] = splits.map(([what, rest]) =>
      this.#groups(rest, what).map((who): Meaning => ({ name: capitalised(what), who, act })),
    );
    return [...shorter.reverse().flat(), ...(whole ?? [])];
  }

  #has(owner: Holder, name: string): boolean {
    return this.#sheets.get(owner)?.some((row) => keyOf(row.name) === keyOf(name)) ?? false;
  }

  #takers(typed: string): Holder[] {
    const holders = this.#holders(typed);
    return holders.length > 0 ? holders : this.#holders(typed, this.#present.notes);
  }

  #holders(typed: string, among: readonly Holder[] = [...this.#sheets.keys()]): Holder[] {
    return fitting(typed, among, (owner) => (owner ? [owner.name, ...owner.aliases] : ['World']));
  }

  /** Whom the words could mean. With none, it is the usual one or the world, and then whoever else has the thing. */
  #groups(typed: string, name: string): Holder[][] {
    const groups = this.#named(typed, name);
    // What a game gives the world, such as a shared Supply, is meant by naming any of those who share it.
    const shared = this.#sheets.get(null)?.find((row) => keyOf(row.name) === keyOf(name));
    const isShared = shared?.given !== undefined && shared.kind !== 'item';
    const share = (who: Holder[]): boolean => who.every((each) => !isFoe(each) && !this.#has(each, name));
    return isShared && groups.length > 0 && groups.every(share) ? [[null]] : groups;
  }

  #named(typed: string, name: string): Holder[][] {
    const { party, foes, usual } = this.#present;
    if (!typed) {
      const having = [...this.#sheets.keys()].filter((each) => this.#has(each, name));
      const near = [usual, null].filter((each) => having.includes(each));
      return [...new Set([...(near.length > 0 ? near : [usual]), ...having])].map((each) => [each]);
    }
    if (/^(all|party|everyone)$/i.test(typed)) return [party.length > 0 ? [...party] : [usual]];
    if (/^foes$/i.test(typed)) return foes.length > 0 ? [[...foes]] : [];
    const parts = typed
      .split(/ ?, ?| and /i)
      .filter(Boolean)
      .map((part) => this.#holders(part));
    if (parts.length === 1) return parts.flat().map((each) => [each]);
    return parts.length > 0 && parts.every((each) => each.length > 0)
      ? [[...new Set(parts.map(([first = null]) => first))]]
      : [];
  }
}

function changeIn([, spaced, close, typed = '', reason = '']: RegExpExecArray): Act | null {
  const written = spaced ?? close;
  const sign = written === '+' || written === '=' ? written : '-';
  const amount = /d/i.test(typed) ? asExpression(typed) : Number(typed.replace('−', '-'));
  return amount === null ? null : { type: 'change', sign, amount, reason };
}
