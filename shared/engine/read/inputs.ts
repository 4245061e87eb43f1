/** The lines of a move: `Roll:`, `Choose:`, `Oracle:` and `Ask:`. */
import { asRoll } from '../../dice/parse.ts';
import { readFigure } from '../../text/figures.ts';
import type { Input, Option, Part } from '../game.ts';
import { isName, nameCalled, readTerm, splitOutside } from '../parse.ts';
import { keyOf, type Term } from '../term.ts';
import type { Labelled } from './outline.ts';

const MOST_OPTIONS = 100;

const spelled = (joined: string): string => joined.replaceAll('_', ' ').trim();

function checkedName(name: string): string {
  if (isName(name)) return spelled(name);
  if (asRoll(name))
    throw new Error(`“${name}” reads as dice, so it cannot be a name. Try first and second, or a and b.`);
  throw new Error(`“${name}” cannot be a name. A name is one or more words, and starts with a letter.`);
}

/** `die = d20; total = die + Might` */
export function readParts({ text, line }: Labelled): Part[] {
  const pieces = splitOutside(text, /[;,]/).pieces.filter(Boolean);
  if (pieces.length === 0) throw new Error('Say what is rolled, as in Roll: 2d6 + Cool.');
  return pieces.map((piece) => {
    const [, name, rest = ''] = /^([^=<>!+()[\]]+?) ?[=:](?!=) ?(.*)$/.exec(piece) ?? [];
    // `5d6=6` counts sixes.
    if (!name || (asRoll(name) && /^-?\d+$/.test(rest))) return { value: readTerm(piece), line };
    return { name: checkedName(name), value: readTerm(rest), line };
  });
}

export function readInputs({ label, text, line }: Labelled): Input[] {
  return splitOutside(text, label === 'ask' ? /[;,]/ : /;(?=[^;,]*[=:][^;]*,)/)
    .pieces.filter((piece, at) => piece || at === 0)
    .map((piece): Input => {
      const [, name = '', rest = ''] = /^([^=:]*?) ?(?:[=:] ?(.*))?$/.exec(piece) ?? [];
      if (label === 'ask') {
        if (!name) throw new Error('Say what is asked for, as in Ask: Dice = 2.');
        return { type: 'ask', name: checkedName(name), usual: readTerm(rest || '0'), line };
      }
      const type = label === 'oracle' ? 'oracle' : 'choose';
      if (!name || !rest) throw new Error(`A choice needs a name and its options, as in ${EXAMPLES[type]}.`);
      return { type, name: checkedName(name), options: readOptions(rest), line };
    });
}

const EXAMPLES = { choose: 'Choose: Approach = Cool, Wits', oracle: 'Oracle: Odds = Likely 2, Even 0, Unlikely -2' };

function readOptions(text: string): Option[] {
  const { pieces } = splitOutside(text, /[,;]/.test(text) ? /[,;](?: or )?/ : / or | [/|] /);
  const options = pieces.filter(Boolean).map(readOption);
  if (options.length === 0) throw new Error('This choice has no options.');
  if (options.length > MOST_OPTIONS) throw new Error(`A choice can have at most ${MOST_OPTIONS} options.`);
  const keys = options.map(({ label }) => readFigure(label) ?? keyOf(label));
  const twice = options.find((_, at) => keys.indexOf(keys[at] ?? '') < at);
  if (twice) throw new Error(`Two options are called “${twice.label}”.`);
  return options;
}

/** `Cool`, `Likely 2`, `Hard (-2)`, `Advantage 2d20kh1`, `Careful = Wits + 1`, or dice or a number alone. */
function readOption(text: string): Option {
  const whole = readFigure(text);
  if (whole !== null || asRoll(text)) return { label: text, value: valueOf(text) };
  const [, label, value] =
    /^(.+?) ?(?:=|: ) ?(.+)$/.exec(text) ??
    /^(.+?) ?\((.+)\)$/.exec(text) ??
    /^(.+?)(?: |(?=[-+−–]))([-+−–]? ?\d+|\d*d[\d%f(].*(?<!\p{L}{3}))$/iu.exec(text) ??
    [];
  return label && value
    ? { label: spelled(label), value: valueOf(value) }
    : { label: spelled(text), value: nameCalled(text) };
}

function valueOf(text: string): Term {
  const [term, value] = [readTerm(text), readFigure(text)];
  return value === null ? term : { type: 'number', value };
}
