import { asExpression } from '../../dice/parse.ts';
import { printExpression } from '../../dice/print.ts';

/** What a title or a column's heading says: `d100 Weather`, `Weather (2d6)`, `dice: 1d%`. */
export interface Title {
  readonly name: string;
  readonly dice?: string;
}

const DICE = String.raw`\d{0,3}[dw](?:\d{1,7}|%|f)(?:!|k[hl]\d)?(?: ?[-+−] ?(?:\d{0,3}d)?\d{1,3})?`;
const IN_TITLE = new RegExp(String.raw`(?<![\p{L}\d])(?:(?:roll|dice):? ?)?(${DICE})(?![\p{L}\d])`, 'iu');

/** The spelling of a table's dice, or undefined if the text is not dice. */
export function tableDice(text: string): string | undefined {
  const expression = asExpression(text);
  return expression ? printExpression(expression).replace(/^1d/, 'd') : undefined;
}

export function readTitle(typed: string): Title {
  const text = typed
    .slice(0, 200)
    .replace(/\*+|`|^_+|_+$/g, '')
    .trim();
  const alone = tableDice(text.replace(/^(?:dice|roll):? ?/i, ''));
  if (alone) return { name: '', dice: alone };
  const found = IN_TITLE.exec(text);
  const dice = tableDice(found?.[1] ?? '');
  const rest = dice ? text.replace(IN_TITLE, '').replace(/\( ?\)|\[ ?\]/, '') : text;
  return {
    name: rest
      .replace(/^[\s:,–—-]+|[\s:,–—-]+$/g, '')
      .replace(/^\(([^()]*)\)$/, '$1')
      .replace(/ +/g, ' '),
    ...(dice && { dice }),
  };
}
