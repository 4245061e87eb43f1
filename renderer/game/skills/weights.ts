/** Weights as a player types them into the check's form. */
import { takeAsides } from '#shared/markdown/private.ts';
import { tidy } from '#shared/marks/words.ts';
import { numberIn } from '#shared/systems/sheets/named.ts';
import { PLAIN_WEIGHT, type Weight } from '#shared/systems/skills/circumstances.ts';
import { signed } from '#shared/text/figures.ts';

const AMOUNT_FIRST = /^([-+−–] ?\d{1,6})(?: (.+))?$/;
const AMOUNT_LAST = /([-+−–] ?\d{1,6}|(?<=^| )\d{1,6})$/;

/** The comma between two weights may be left out: `smoke +2 haste +1`, `+2 smoke +1 haste`. */
function piecesOf(text: string): string[] {
  return text.split(/[,;]/).flatMap((part) => {
    const piece = tidy(part);
    return piece.split(AMOUNT_FIRST.test(piece) ? / (?=[-+−–] ?\d)/ : /(?<=[-+−–] ?\d{1,6}) /).filter(Boolean);
  });
}

function weightIn(piece: string): Weight | undefined {
  const first = AMOUNT_FIRST.exec(piece);
  if (first) return { name: first[2] ?? PLAIN_WEIGHT, amount: numberIn(first[1]) };
  const last = AMOUNT_LAST.exec(piece);
  return last ? { name: piece.slice(0, last.index).trim() || PLAIN_WEIGHT, amount: numberIn(last[1]) } : undefined;
}

/** The weights that can be read, after those `given`, and what is wrong with the first that cannot. */
export function readWeights(text: string, given: readonly Weight[] = []): { weights: Weight[]; problem?: string } {
  const { words, asides } = takeAsides(text);
  const pieces = piecesOf(words);
  const weights = [...given, ...pieces.flatMap((piece) => weightIn(piece) ?? [])];
  // Asides travel whole in the last name, from where the pen lifts them.
  const last = weights.pop();
  if (last) weights.push({ ...last, name: [last.name, ...asides].join(' ') });
  const unread = pieces.find((piece) => !weightIn(piece));
  return {
    weights,
    ...(unread && { problem: `“${unread}” needs a whole amount: +2 is harder, −1 is easier.` }),
  };
}

export function typedWeights(weights: readonly Weight[]): string {
  return weights.map(({ name, amount }) => `${name} ${signed(amount)}`).join(', ');
}
