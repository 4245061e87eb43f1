/** `d100, unlikely +10, Strong −20, ~~Warrior 2 × −5~~: 57 = 47` */
import type { Draft, Shown } from '../../marks/kind.ts';
import { named } from '../../marks/named.ts';
import { words } from '../../marks/words.ts';
import { figure, readFigure, signed } from '../../text/figures.ts';
import { readMention, showMention, writeMention } from '../facts/fact.ts';
import type { ByD100, Term } from './basis.ts';
import {
  baseAt,
  LADDER,
  LIKELIHOODS,
  modifierOf,
  stepOf,
  totalModifier,
  type Base,
  type FactWeight,
} from './rules/d100.ts';

const PLAIN_RELEVANCE = 10;
const MODIFIER = 'modifier';
const AMOUNT = /(?:(?:^| )(\d[\d,]{0,20}) ?[×x*] ?)?([-+−–] ?\d[\d,]{0,20}|(?<= )0)$/;

/** A bare modifier stands for the Relevance 10 where it can: `Strong −20` is 2 × −10, and `Dark +5` is 1 × +5. */
function bareWeight(modifier: number): FactWeight {
  if (modifier === 0 || modifier % PLAIN_RELEVANCE !== 0) return { value: 1, relevance: modifier };
  return { value: Math.abs(modifier) / PLAIN_RELEVANCE, relevance: Math.sign(modifier) * PLAIN_RELEVANCE };
}

/** `given` are the terms before the colon, less the oracle's name, and `rolled` is what follows it. */
export function readD100(given: readonly string[], rolled: string): ByD100 | string {
  let base: Base = { likelihood: 0 };
  let modifier = 0;
  const weights: Term[] = [];
  for (const [index, term] of given.entries()) {
    const struck = /^~~(.*)~~$/.exec(term)?.[1];
    const text = struck ?? term;
    const found = AMOUNT.exec(text);
    const name = text.slice(0, found?.index).trim();
    const [value, amount] = [readFigure(found?.[1] ?? ''), readFigure(found?.[2] ?? '')];
    const step = index === 0 ? named(LADDER, name) : undefined;
    if (step) base = baseAt(step, amount ?? undefined);
    else if (amount === null) return `“${words(text)}” needs its modifier, such as −10 for Yes or +10 for No.`;
    else if (!name || (name.toLowerCase() === MODIFIER && value === null)) modifier += (value ?? 1) * amount;
    else {
      const weight = value === null ? bareWeight(amount) : { value, relevance: amount };
      weights.push({ ...readMention(name), ...weight, ...(struck && { struck: true }) });
    }
  }

  const basis: Draft<ByD100> = { by: 'd100', likelihood: base.likelihood, weights, modifier };
  if (base.step) basis.step = base.step;
  if (!rolled) return basis;
  const [, face, stated] = /^(\d\d?)(?: ?[-+−–] ?\d+)* ?(?:=(.*))?$/.exec(rolled) ?? [];
  if (!face) return `The d100 shows 00 to 99, not “${words(rolled)}”.`;
  const total = stated === undefined ? Number(face) + totalModifier(basis) : readFigure(stated);
  if (total === null) return `“${words(stated ?? '')}” is not a total.`;
  basis.roll = { face: Number(face), total };
  return basis;
}

const twoDigits = (face: number): string => String(face).padStart(2, '0');

function writeTerm(term: Term): string {
  const bare = bareWeight(modifierOf(term)).value === term.value && term.name.toLowerCase() !== MODIFIER;
  // A name that ends like `2 x` would be read as the start of the amount.
  const plain = bare && !/\d ?x$/.test(term.name);
  const amount = plain ? signed(modifierOf(term)) : `${figure(term.value)} × ${signed(term.relevance)}`;
  return term.struck ? `~~${writeMention(term)} ${amount}~~` : `${writeMention(term)} ${amount}`;
}

export function writeD100(basis: ByD100): string {
  const { likelihood, weights, modifier, roll } = basis;
  const given = [
    'd100',
    stepOf(basis).toLowerCase() + (likelihood ? ` ${signed(likelihood)}` : ''),
    ...weights.map(writeTerm),
    ...(modifier ? [`${MODIFIER} ${signed(modifier)}`] : []),
  ].join(', ');
  return roll ? `${given}: ${twoDigits(roll.face)} = ${figure(roll.total)}` : given;
}

/** `20 towards Yes`: a modifier with no sign to think about. */
export function towards(modifier: number): string {
  return `${figure(Math.abs(modifier))} towards ${modifier < 0 ? 'Yes' : 'No'}`;
}

/** The name of a step of the ladder, and for one between or beyond the names, how far it leans. */
export function showLikelihood(base: Base): string {
  const name = stepOf(base);
  return LIKELIHOODS[name] === base.likelihood ? name : `${name}, ${towards(base.likelihood)}`;
}

export function showD100(basis: ByD100): Pick<Shown, 'notes' | 'dice' | 'working'> {
  const { weights, modifier, roll } = basis;
  const notes = [
    showLikelihood(basis),
    ...weights.map((term) => {
      const note = `${showMention(term)}, ${towards(modifierOf(term))}`;
      return term.struck ? { struck: note } : note;
    }),
    ...(modifier ? [towards(modifier)] : []),
  ];
  if (!roll) return { notes };
  const shift = roll.total - roll.face;
  const sum = shift ? ` ${shift < 0 ? '−' : '+'} ${figure(Math.abs(shift))} = ${figure(roll.total)}` : '';
  return { notes, dice: [{ sides: 100, face: roll.face }], ...(sum && { working: twoDigits(roll.face) + sum }) };
}
