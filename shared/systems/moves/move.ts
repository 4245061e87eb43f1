import { asExpression } from '../../dice/parse.ts';
import { diceOf, type Throw } from '../../dice/throw.ts';
import { linkText } from '../../markdown/links.ts';
import type { Draft, MarkBase, MarkKind, ReadParts, Shown } from '../../marks/kind.ts';
import { escapeTerm, escapeWords, terms, words } from '../../marks/words.ts';
import { sameName } from '../../pages/names.ts';
import { figure, readFigure } from '../../text/figures.ts';
import { toneOf } from './tone.ts';

export interface MoveMark extends MarkBase {
  readonly kind: 'move';
  readonly move: string;
  /** Given only where two games in play have a move of this name. */
  readonly game?: string;
  /** The player's words for the attempt, or the question that was asked. */
  readonly words?: string;
  /** `[[Wight]]`, or the bare name of a foe. */
  readonly target?: string;
  readonly choices: readonly { readonly name: string; readonly value: string }[];
  readonly throws: readonly Throw[];
  readonly numbers: readonly { readonly name: string; readonly value: number }[];
  /** The dice of what it brought about, such as damage. They fell after its own. */
  readonly then?: readonly Throw[];
  /** Anything else that bears on it, in words. */
  readonly notes?: readonly string[];
  /** What the game says of the outcome, in plain words. */
  readonly says?: string;
  /** Empty for a move that rolls nothing. */
  readonly result: string;
  readonly also: readonly string[];
  readonly fell?: string;
}

const escaped = (text: string, sign: string): string =>
  escapeWords(text).replace(new RegExp(String.raw`\[\[.*?\]\]|\\.|${sign}`, 'g'), (found) =>
    found === sign ? `\\${sign}` : found,
  );

const printThrow = ({ dice, faces }: Throw): string => `${dice}: ${faces.join(' ').replaceAll('-', '−')}`;

function printDetail({ game, target, choices, throws, numbers, then = [], notes = [], says }: MoveMark): string {
  const isPlain = (note: string): boolean => !/^(?:from|against|then) |^“|\d$/i.test(note);
  return [
    game && `from ${escapeTerm(game)}`,
    target && `against ${escapeTerm(target)}`,
    choices
      .map(({ name, value }) => `${escapeTerm(name)} = ${readFigure(value) === null ? escapeTerm(value) : value}`)
      .join(', '),
    ...throws.map(printThrow),
    numbers.map(({ name, value }) => `${escapeTerm(name)} ${figure(value)}`).join(', '),
    ...then.map((thrown) => `then ${printThrow(thrown)}`),
    ...notes.map((note) => (isPlain(note) ? escapeTerm(note) : `note: ${escapeTerm(note)}`)),
    says && `“${escaped(says, ';')}”`,
  ]
    .filter(Boolean)
    .join('; ');
}

function readThrow(masked: string): Throw | null {
  const [, dice = '', faces = ''] = /^(.+?) ?: ?([-−+\d ,]+)$/.exec(masked) ?? [];
  const listed = faces.split(/[ ,]+/).filter(Boolean).map(readFigure);
  return asExpression(words(dice)) && listed.every((face) => face !== null)
    ? { dice: words(dice), faces: listed }
    : null;
}

/** The pairs that `pattern` finds in a list, if it finds one in each of its terms. */
function pairs(masked: string, pattern: RegExp): { name: string; value: string }[] | null {
  const found = terms(masked).map((term) => pattern.exec(term));
  return found.every((pair) => pair !== null)
    ? found.map(([, name = '', value = '']) => ({ name: words(name), value: words(value) }))
    : null;
}

type Detail = Pick<MoveMark, 'game' | 'target' | 'choices' | 'throws' | 'numbers' | 'then' | 'notes' | 'says'>;

function readDetail(masked: string): Detail {
  const detail: Draft<Detail> = { choices: [], throws: [], numbers: [] };
  for (const piece of masked.split(';').map((each) => each.trim())) {
    const [, word = '', rest = ''] = /^(from|against|then|note:) (.+)$/i.exec(piece) ?? [];
    const lead = word.toLowerCase();
    const thrown = readThrow(lead === 'then' ? rest : piece);
    const isPastStart = detail.throws.length + detail.choices.length > 0;
    const choices = pairs(piece, /^(.+?) ?= ?(.+)$/);
    const numbers = pairs(piece, /^(.+) ([-−+]?\d{1,3}(?:,?\d{3}){0,4})$/);
    if (/^“.+”$/.test(piece)) detail.says = words(piece.slice(1, -1));
    else if (thrown && lead === 'then') detail.then = [...(detail.then ?? []), thrown];
    else if (thrown) detail.throws = [...detail.throws, thrown];
    else if (lead === 'note:') detail.notes = [...(detail.notes ?? []), words(rest)];
    else if (choices) detail.choices = [...detail.choices, ...choices];
    else if (lead === 'from' && !isPastStart) detail.game = words(rest);
    else if (lead === 'against' && !isPastStart) detail.target = words(rest);
    else if (numbers) {
      detail.numbers = [
        ...detail.numbers,
        ...numbers.map(({ name, value }) => ({ name, value: readFigure(value) ?? 0 })),
      ];
    } else detail.notes = [...(detail.notes ?? []), words(piece)];
  }
  return detail;
}

function read({ subject, detail = '', result = '', fell }: ReadParts): MoveMark | string {
  const colon = subject.indexOf(':');
  const [move, said] =
    colon < 0 ? [words(subject), ''] : [words(subject.slice(0, colon)), words(subject.slice(colon + 1))];
  if (!move) return 'This mark does not name its move.';
  const [outcome = '', ...also] = result.split(/; ?also /i).map(words);
  return {
    kind: 'move',
    move,
    ...(said && { words: said }),
    ...readDetail(detail),
    result: outcome,
    also,
    ...(fell && { fell: words(fell) }),
  };
}

/** The name of the foe that made the move. Any other roller is its owner. */
export const foeOn = ({ notes }: MoveMark): string | undefined =>
  notes?.find((note) => note.startsWith('by '))?.slice('by '.length);

/** The mark with an option that was chosen, such as a thread, under a new name. Null if that was not chosen. */
export function withOptionRenamed(mark: MoveMark, from: string, to: string): MoveMark | null {
  if (!mark.choices.some(({ value }) => sameName(value, from))) return null;
  return {
    ...mark,
    choices: mark.choices.map((each) => (sameName(each.value, from) ? { ...each, value: to } : each)),
    numbers: mark.numbers.map((each) => (sameName(each.name, from) ? { ...each, name: to } : each)),
  };
}

/** What was chosen, by the name of each choice. */
export const chosenOn = ({ choices }: MoveMark): Record<string, string> =>
  Object.fromEntries(choices.map(({ name, value }) => [name, value]));

/** The outcome with all that was added to it: `No, and also Something stirs`. */
export function wholeOutcome({ result, also }: Pick<MoveMark, 'result' | 'also'>): string {
  return also.length > 0 ? `${result}, and also ${also.join(', ')}` : result;
}

/** The note on a move whose first die counts for nothing. */
export const CANCELLED = 'die cancelled';

const TARGETS = 'Target’s ';

/**
 * The numbers that a reader needs. A part of the roll, such as `total`, is in small letters, and of what went into the
 * last one only the player's choices are told. It is set against a target's number that follows it.
 */
function numbersTold({ target, choices, numbers }: MoveMark): string[] {
  const whose = target ? `${linkText(target.replace(/^\[\[|\]\]$/g, ''))}’s ` : TARGETS;
  const total = numbers.findLastIndex(({ name }) => /^\p{Ll}/u.test(name));
  const isAgainst = total >= 0 && numbers[total + 1]?.name.startsWith(TARGETS);
  return numbers.flatMap(({ name, value }, at) => {
    const isTargets = name.startsWith(TARGETS);
    const told = `${isTargets ? whose + name.slice(TARGETS.length) : name} ${figure(value)}`;
    if (at < total) return isTargets || choices.some((choice) => choice.value === name) ? told : [];
    if (!isAgainst || at > total + 1) return told;
    return at === total ? [] : `${figure(numbers[total]?.value ?? 0)} against ${told}`;
  });
}

function show(mark: MoveMark): Shown {
  const { target, choices, numbers, then = [], notes = [], result, also, fell } = mark;
  const dice = diceOf(mark.throws).map((die, at) =>
    at === 0 && notes.includes(CANCELLED) ? { ...die, dropped: true } : die,
  );
  const faces = mark.throws.flatMap((thrown) => thrown.faces);
  const isTold = (label: string): boolean => numbers.some(({ name }) => name === label);
  const upshot = also.length > 0 ? `also ${also.join(', ')}` : undefined;
  return {
    role: 'action',
    label: 'Move',
    subject: mark.move,
    ...(mark.words && { lead: mark.words }),
    notes: [
      ...(target && !numbers.some(({ name }) => name.startsWith(TARGETS)) ? [`against ${target}`] : []),
      ...choices.flatMap(({ name, value }) =>
        isTold(value) || value === '0' ? [] : /^\p{L}{2}/u.test(value) ? value : `${name} ${value}`,
      ),
      ...numbersTold(mark),
      ...then.map((thrown) => `then ${printThrow(thrown)}`),
      ...notes,
      ...(upshot ? [upshot] : []),
    ],
    dice,
    ...(dice.length < faces.length && { working: faces.join(' ') }),
    ...(result && { result }),
    ...(fell && { fell }),
    ...(upshot && { upshot }),
    ...(mark.says && { says: mark.says }),
    tone: toneOf(result),
  };
}

export const moveKind: MarkKind<MoveMark> = {
  kind: 'move',
  form: 'quote',
  labels: ['Move'],
  isNew: true,
  example: '> **Move:** [[Ilse]]: Keep your nerve: She holds the torch steady (2d6: 3 3; Cool 1, total 7) → **Shaken**',
  read,
  write: (mark) => ({
    label: 'Move',
    // A link and a colon would name an owner.
    subject:
      escaped(mark.move, ':').replace(/^\[\[[^[\]]+\]\]$/, (link) => link.replace(/[!-/:-@[-`{-~→]/g, '\\$&')) +
      (mark.words ? `: ${escapeWords(mark.words)}` : ''),
    detail: printDetail(mark),
    result: [mark.result, ...mark.also].map((name) => escaped(name, ';')).join('; also '),
    fell: mark.fell && escapeWords(mark.fell),
  }),
  show,
  brings: (_mark, _next, { together }) => together,
};
