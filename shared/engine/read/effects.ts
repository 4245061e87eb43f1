/** What stands under `Then`. */
import { asRoll } from '../../dice/parse.ts';
import { readDuration, readUnit, UNITS } from '../../text/durations.ts';
import type { Effect } from '../game.ts';
import { isName, nameCalled, readTerm, splitOutside } from '../parse.ts';
import type { Name, Term } from '../term.ts';

const MOST_CARDS = 20;

const TABLE = /^(?:roll (?:on )?)?\{([^{}]+)\}$/i;
const CARD =
  /^(?:draw(?: (an?|\d+))?(?: cards?)?(?: (?:from )?(?:the )?(.+?)(?: cards?)?)?|(an?|\d+) cards?(?: from (?:the )?(.+))?)$/i;
/** `2 days pass`, `Time +1 day` */
const PASSING = /^(?:time ?\+ ?(.+) (\p{L}+)|(.+) (\p{L}+) pass(?:es)?)$/iu;
const GAINS = 'gains?|becomes?|is(?: now)?|marks?|takes?|adds?|suffers?|heals?|recovers?|restores?|regains?';
const LOSES = 'loses?|clears?|removes?|ends?|spends?|(?:is )?no longer|(?:is )?not';
/** `gain Shaken`, `Target loses 2 Health`, `+1 Stress` */
const VERB_FIRST = new RegExp(
  String.raw`^((?:the )?target )?(?:(?:(${LOSES})|${GAINS}) |(?=[-+−–])([-−–])?\+? ?)(?:((?:\d|d\d)\S*) )?(.+)$`,
  'i',
);
/** `Stress +1`, `Health -= d6`, `Momentum = 2` */
const NAME_FIRST = /^([^-+−–=]+?) ?([-+−–]=?|=| to ) ?(.*)$/;

const negative = (of: Term): Term => ({ type: 'negative', of });

export function readEffects(cell: string): Effect[] {
  const { pieces } = splitOutside(cell, /[;,]|<br ?\/?>| and /);
  return pieces
    .map((piece) => piece.replace(/^(?:and|then) |\.$/gi, ''))
    .filter((piece) => !/^(?:[-–—]|nothing|none)?$/i.test(piece))
    .flatMap((piece) => readPassing(piece) ?? readEffect(piece));
}

function readPassing(text: string): Effect[] | null {
  const [amount = '', word = ''] = PASSING.exec(text)?.slice(1).filter(Boolean) ?? [];
  const unit = readUnit(word);
  if (!unit) return null;
  // In `2d6 days`, the d is no day.
  const fixed = /d[\d(%f]/i.test(amount) ? null : readDuration(`${amount} ${word}`);
  if (!fixed) return [{ type: 'time', amount: readTerm(amount), unit }];
  return UNITS.flatMap((unit) =>
    fixed[unit] ? { type: 'time', amount: { type: 'number', value: fixed[unit] }, unit } : [],
  );
}

function readEffect(text: string): Effect {
  const table = TABLE.exec(text)?.[1]?.trim();
  if (table && asRoll(table)) throw new Error(`Dice here must change something, as in Health -${table}.`);
  if (table) return { type: 'table', name: table };

  const card = CARD.exec(text);
  if (card) {
    const [count, deck] = [Number(/\d+/.exec(card[1] ?? card[3] ?? '')?.[0] ?? 1), card[2] ?? card[4]];
    if (count < 1 || count > MOST_CARDS) throw new Error(`A move can draw from 1 to ${MOST_CARDS} cards.`);
    return { type: 'card', count, ...(deck && { deck: /^playing$/i.test(deck) ? 'Playing cards' : deck }) };
  }

  const [, target, loses, minus, amount, object = ''] = VERB_FIRST.exec(text) ?? [];
  if (isName(object)) {
    const of: Name = { ...nameCalled(object), ...(target && { target: true }) };
    const gained = !loses && !minus;
    if (!amount) return { type: 'condition', of, gained };
    return { type: 'change', of, how: 'by', amount: gained ? readTerm(amount) : negative(readTerm(amount)) };
  }

  const [, subject = '', sign = '', rest = ''] = NAME_FIRST.exec(text) ?? [];
  if (isName(subject) && rest && (sign !== ' to ' || /^set /i.test(subject))) {
    const of = nameCalled(subject.replace(/^set /i, ''));
    if (sign === '=' || sign === ' to ') return { type: 'change', of, how: 'to', amount: readTerm(rest) };
    // It reads as the sum that it looks like: `Health - d6 / 2` takes off half the die, rounded down.
    return {
      type: 'change',
      of,
      how: 'by',
      amount: readTerm(sign[1] ? `0 ${sign[0]} (${rest})` : `0 ${sign} ${rest}`),
    };
  }
  if (isName(text) && text.split(' ').length <= 3) return { type: 'condition', of: nameCalled(text), gained: true };
  throw new Error(
    `“${text}” is not something that a move can do. Try Stress +1, gain Shaken, lose Shaken, {A table}, draw a card or 2 days pass. ` +
      'Other words go in a column of their own, called Text.',
  );
}
