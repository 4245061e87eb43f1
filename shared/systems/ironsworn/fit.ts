/** A move as one character has it: with the threads that it can end, and what their assets add. */
import type { Move, Option } from '../../engine/game.ts';
import { keyOf } from '../../engine/term.ts';
import type { Owner } from '../../pages/directory.ts';
import { sameName } from '../../pages/names.ts';
import { conditionOn } from '../sheets/sheet.ts';
import { BOXES, boxesOf, PROGRESS } from '../threads/rank.ts';
import { cardsAtHand, markedAbilities, type Card } from './cards.ts';
import { fits } from './datasworn/ids.ts';
import { numberTerm } from './fields.ts';
import { legacyTicks, rankedThreads, type RankedThread } from './marking.ts';
import { meterRows, MOMENTUM, momentumOf } from './meters.ts';
import type { Given, IronPlay } from './play.ts';
import { inputsFor, PLAIN_ACTION, plainOptions } from './rolls.ts';
import type { Ability, BookMove, Way } from './rulebook.ts';
import { givenFor } from './suffering.ts';

const numbered = (label: string, value: number): Option => ({ label, value: numberTerm(value) });

/** The marked abilities that name this move. */
export function helpsWith(play: IronPlay, who: Owner | null, { id }: BookMove): { card: Card; ability: Ability }[] {
  return cardsAtHand(play, who).flatMap((card) =>
    markedAbilities(card)
      .filter(({ helps }) => helps.some(({ moves }) => moves.some((pattern) => fits(id, pattern))))
      .map((ability) => ({ card, ability })),
  );
}

/** Those of the move's own sort, or else those of no sort. The roller's own come first. */
export function threadsFor(
  threads: readonly RankedThread[],
  who: Owner | null,
  sort: string | undefined,
): RankedThread[] {
  const ofSort = (wanted?: string): RankedThread[] => threads.filter(({ progress }) => progress.sort === wanted);
  const isOthers = ({ owner }: RankedThread): number => Number(owner !== null && owner.path !== who?.path);
  const fitting = sort === undefined ? [...threads] : ([ofSort(sort), ofSort()].find((each) => each.length > 0) ?? []);
  return fitting.sort((a, b) => isOthers(a) - isOthers(b));
}

export function fitMove(move: Move, book: BookMove, play: IronPlay, who: Owner | null, set: Given = {}): Move {
  const helps = helpsWith(play, who, book).map(({ card, ability }) => `**${card.held.name}:** ${ability.text}`);
  const text = [move.text, ...helps].join('\n\n');
  if (book.roll === 'none') return { ...move, text };
  const cards = cardsAtHand(play, who);
  const giver = cards.find(({ held }) => book.from && sameName(held.name, book.from.asset));
  const further = cards.flatMap((card) =>
    markedAbilities(card)
      .flatMap((ability) => ability.helps)
      .filter(({ moves }) => moves.length === 0 || moves.some((pattern) => fits(book.id, pattern)))
      .flatMap(({ ways }) => ways.filter((way) => (way.type === 'legacy') === (book.roll === 'progress')))
      .flatMap((way) => optionsOf(way, play, who, cards, card)),
  );
  const ways = book.ways.flatMap((way) => optionsOf(way, play, who, cards, giver));
  const own = book.ways.some((way) => way.type === 'control' && way.isIfHigher) ? higherFirst(ways, play, who) : ways;
  const threads = book.roll === 'progress' && own.length === 0 ? threadOptions(play, who, book, set) : [];
  const mayCancel = momentumOf(play, who).value < 0 || givenFor(MOMENTUM.name, set) !== undefined;
  const roll = book.roll === 'action' && !mayCancel ? PLAIN_ACTION : move.roll;
  const has = (fact: string): boolean => conditionOn(play.state, who, fact) !== undefined;
  return { ...move, text, roll, inputs: inputsFor(book, [...own, ...threads, ...further], has) };
}

/** A stat or the first card's meter. That card takes the harm until another is chosen, so no other may lead. */
function higherFirst(options: Option[], play: IronPlay, who: Owner | null): Option[] {
  const valueOf = ({ label, value }: Option): number =>
    value.type === 'number' ? value.value : Number(meterRows(play, who, label)[0]?.value ?? 0);
  return [...options.slice(0, 2).sort((a, b) => valueOf(b) - valueOf(a)), ...options.slice(2)];
}

/** Any thread that has progress can be named, whatever its sort. With none, the player says how many boxes are full. */
function threadOptions({ state }: IronPlay, who: Owner | null, { sort }: BookMove, set: Given): Option[] {
  const all = rankedThreads(state);
  const asked = givenFor(PROGRESS, set);
  const named = all.filter(({ name }) => keyOf(name) === keyOf(String(asked ?? '')));
  if (all.length === 0 || (named.length === 0 && /^\d+$/.test(String(asked)))) {
    return Array.from({ length: BOXES + 1 }, (_, boxes) => numbered(String(boxes), boxes));
  }
  const fitting = threadsFor(all, who, sort);
  return [...(fitting.length > 0 ? fitting : all), ...named].map(({ name, progress }) =>
    numbered(name, boxesOf(progress.ticks)),
  );
}

function optionsOf(way: Way, play: IronPlay, who: Owner | null, cards: readonly Card[], giver?: Card): Option[] {
  const valueOf = (name: string, owner = who): number => Number(meterRows(play, owner, name)[0]?.value ?? 0);
  /** The engine looks no further than the roller's sheet and the world's, and supply may be on an ally's. */
  const fromAlly = (option: Option): Option => {
    const [row] = meterRows(play, who, option.label);
    return row?.owner && row.owner.path !== who?.path ? numbered(option.label, Number(row.value)) : option;
  };
  switch (way.type) {
    case 'legacy':
      return [numbered(way.name, boxesOf(legacyTicks(play, who, way.name)))];
    case 'highest':
      return plainOptions(way).sort((a, b) => valueOf(b.label) - valueOf(a.label));
    case 'option': {
      const option = giver?.asset?.options.find(({ key }) => key === way.key);
      const chosen = option?.choices.find(({ label }) => sameName(label, giver?.held.options[option.label] ?? ''));
      return (chosen ? [chosen] : (option?.choices ?? [])).flatMap(({ stat }) =>
        stat ? plainOptions({ type: 'sheet', name: stat }) : [],
      );
    }
    case 'control': {
      const isMeant = (card: Card): boolean =>
        way.assets.length > 0
          ? way.assets.some((pattern) => fits(card.asset?.id ?? '', pattern))
          : !giver?.asset?.controls.some(({ key }) => key === way.key) || card === giver;
      return cards
        .filter(isMeant)
        .flatMap(({ asset, held }) =>
          (asset?.controls ?? [])
            .filter(({ key, kind }) => key === way.key && kind === 'track')
            .map(({ name }) => numbered(name, valueOf(name, held.owner))),
        );
    }
    default:
      return plainOptions(way).map(fromAlly);
  }
}
