/** A rulebook's moves as the engine rolls them. */
import type { Input, Move, Option, Outcome, Part } from '../../engine/game.ts';
import { nameCalled, readCondition, readTerm } from '../../engine/parse.ts';
import type { Table } from '../../tables/table.ts';
import { PROGRESS } from '../threads/rank.ts';
import { BAD_SPOT, IN_CONTROL, NEXT_MOVE } from './carried.ts';
import { numberTerm } from './fields.ts';
import { RESULTS, type BookMove, type Way } from './rulebook.ts';

export const STAT = 'Stat';
export const SCORE = 'score';
export const MATCH = 'Match';

const part = (name: string, term: string): Part => ({ name, value: readTerm(term), line: 0 });

const row = (name: string, when?: string, more?: Partial<Outcome>): Outcome => ({
  name,
  when: when === undefined ? undefined : readCondition(when),
  also: false,
  effects: [],
  line: 0,
  ...more,
});

const choice = (name: string, options: readonly Option[]): Input => ({ type: 'choose', name, options, line: 0 });
const question = (name: string, usual = 0): Input => ({ type: 'ask', name, usual: numberTerm(usual), line: 0 });

const CHALLENGE = part('challenge', '2d10');

/** The action roll while momentum can cancel nothing, which keeps it off the mark. */
export const PLAIN_ACTION = [part('die', 'd6'), CHALLENGE, part(SCORE, `min(10, die + ${STAT} + Adds)`)];

const ROLLS = {
  // Negative momentum cancels a die of its size.
  action: [part('die', 'd6'), CHALLENGE, part(SCORE, `min(10, if(die + Momentum = 0, 0, die) + ${STAT} + Adds)`)],
  progress: [CHALLENGE, part(SCORE, `min(10, ${PROGRESS})`)],
  none: [],
};

const ROWS = [
  row(RESULTS[0], `${SCORE} > highest(challenge)`),
  row(RESULTS[1], `${SCORE} > lowest(challenge)`),
  row(RESULTS[2]),
];
const MATCHED = 'highest(challenge) = lowest(challenge)';
const MATCH_ROW = row(MATCH, MATCHED, { also: true });

/** Take Decisive Action. Datasworn has this rule only in words. */
const needsControl = ({ text }: BookMove): boolean => /in a bad spot, count a strong hit without a match/.test(text);
const POSITIONS = [IN_CONTROL, BAD_SPOT].map((label): Option => ({ label, value: nameCalled(label) }));
const ROWS_BY_POSITION = [
  row(
    RESULTS[0],
    `${SCORE} > highest(challenge) and Position = ${IN_CONTROL} or ${SCORE} > highest(challenge) and ${MATCHED}`,
  ),
  row(RESULTS[1], `${SCORE} > highest(challenge) or ${SCORE} > lowest(challenge) and Position = ${IN_CONTROL}`),
  row(RESULTS[2]),
];

/** What a move takes off a meter before its roll. `name` is that of the field which asks how much. */
export interface Cost {
  readonly name: string;
  readonly meter: string;
  /** The meter is a companion's or a vehicle's. */
  readonly isOnCard: boolean;
}

const COSTS: Readonly<Record<string, string>> = { health: 'Harm', spirit: 'Stress', integrity: 'Damage' };

/** Datasworn has this rule only in words too. */
export function costOf({ roll, text }: BookMove): Cost | undefined {
  const [, trigger = '', meter = ''] = /^([^.]*)suffer -1? ?(\w+) (?:for minor|equal to)/.exec(text) ?? [];
  const name = roll === 'action' && Object.hasOwn(COSTS, meter) && COSTS[meter];
  return name ? { name, meter, isOnCard: /companion|vehicle/.test(trigger) } : undefined;
}

/** The options that are the same for every character. */
export function plainOptions(way: Way): Option[] {
  const named = (name: string): Option => ({ label: name, value: nameCalled(name) });
  if (way.type === 'sheet') return [named(way.name)];
  if (way.type === 'highest') return way.names.map(named);
  if (way.type === 'number') return [{ label: way.label, value: numberTerm(way.value) }];
  if (way.type !== 'lowest') return [];
  return [{ label: `Lower of ${way.names.join(' and ')}`, value: { type: 'min', of: way.names.map(nameCalled) } }];
}

/** With nothing to choose from, the player gives the number. `has` tells the roller's Facts, for the defaults. */
export function inputsFor(move: BookMove, options: readonly Option[], has?: (fact: string) => boolean): Input[] {
  const { roll } = move;
  if (roll === 'none') return [];
  const name = roll === 'action' ? STAT : PROGRESS;
  const distinct = options.filter(
    (option, index) => options.findIndex(({ label }) => label === option.label) === index,
  );
  const cost = costOf(move);
  return [
    distinct.length > 0 ? choice(name, distinct) : question(name),
    ...(cost ? [question(cost.name)] : []),
    ...(roll === 'action' ? [question('Adds', has?.(NEXT_MOVE) ? 1 : 0)] : []),
    ...(needsControl(move) ? [choice('Position', has?.(BAD_SPOT) ? [...POSITIONS].reverse() : POSITIONS)] : []),
  ];
}

function moveOf(move: BookMove): Move {
  const { name, text, group, roll, ways, outcomes } = move;
  const plain = needsControl(move) ? ROWS_BY_POSITION : ROWS;
  const rows = outcomes
    ? [...RESULTS.map((result, index) => ({ ...plain[index], text: outcomes[result] }) as Outcome), MATCH_ROW]
    : [];
  const inputs = inputsFor(move, ways.flatMap(plainOptions));
  return { name, text, group, inputs, roll: ROLLS[roll], outcomes: rows, hasTarget: false, line: 0 };
}

const DOUBLES = [11, 22, 33, 44, 55, 66, 77, 88, 99, 100];

/** Ask the Oracle, from its columns of Yes and No. In Ironsworn the high rolls say yes, and in Starforged the low. */
export function oracleOf(move: BookMove, columns: readonly Table[]): Move {
  const odds = columns.flatMap(({ name, rows }) => {
    const yes = rows.find(({ text }) => /^yes/i.test(text));
    return yes ? { label: name.replace(/.*: /, ''), chance: yes.max - yes.min + 1, isLow: yes.min === 1 } : [];
  });
  if (odds.length === 0) return moveOf(move);
  const options = odds.map(({ label, chance }) => ({ label, value: numberTerm(chance) }));
  return {
    ...moveOf(move),
    inputs: [{ type: 'oracle', name: 'Odds', options, line: 0 }],
    roll: [part('roll', 'd100')],
    outcomes: [
      row('Yes', odds[0]?.isLow ? 'roll <= Odds' : 'roll > 100 - Odds'),
      row('No'),
      row(MATCH, DOUBLES.map((double) => `roll = ${double}`).join(' or '), { also: true }),
    ],
  };
}
