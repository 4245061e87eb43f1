import type { Command } from 'commander';
import type { TypedRoll } from '#shared/dice/expression.ts';
import { FORMULA_START } from '#shared/dice/formula.ts';
import { mistakeIn, parseRolls } from '#shared/dice/parse.ts';
import type { Dice } from '#shared/dice/roll.ts';
import { replay } from '#shared/dice/throw.ts';
import { Mistake } from '#shared/dice/tokens.ts';
import { withTyped } from '#shared/dice/typed.ts';
import type { MoveMarks } from '#shared/game/moves.ts';
import type { Mark } from '#shared/game/systems.ts';
import { byFormula, diceRolls } from '#shared/systems/rolls/making.ts';
import { markOf } from '#shared/systems/rolls/roll.ts';
import { facesOption, nextStamp, rollOn } from '../rolling.ts';
import type { SheetOptions, SheetRoll } from '../sheet-rolling.ts';

interface Options extends SheetOptions {
  readonly faces?: string;
  readonly formula?: boolean;
  readonly json?: boolean;
}

/** Each argument is a roll of its own, unless it goes on from the one before: `2d6 - 1`, `4d6 dl1`, a label's words. */
function joined(typed: readonly string[]): string {
  return typed.reduce((text, next) => {
    const mayEnd = text.includes('#') ? next.includes('#') : /[\d%f)!\]]$/i.test(text);
    return text + (mayEnd && /^(?:[\d(]|[dw](?![hl]))/i.test(next) ? ', ' : ' ') + next;
  });
}

/** Plain dice load nothing of a campaign. A mistake is shown under the text that it is in. */
async function read(text: string, options: Options): Promise<SheetRoll> {
  try {
    if (!mistakeIn(text)) return { rolls: parseRolls(text) };
    const { readSheetRoll } = await import('../sheet-rolling.ts');
    return await readSheetRoll(text, options);
  } catch (error) {
    if (!(error instanceof Mistake) || text.length > 80) throw error;
    const pointer = ' '.repeat(error.from) + '^'.repeat(Math.max(1, error.to - error.from));
    throw new Error(`${error.message}\n  ${text}\n  ${pointer}`, { cause: error });
  }
}

function throwing<Result>(roll: (dice: Dice) => Result, { faces }: Options): Result {
  return faces === undefined ? rollOn(faces, roll) : withTyped(faces, roll);
}

/** Marks, and the same as `--json` gives it. */
type Rolled = readonly { readonly mark: Mark; readonly data: object }[];

function rollDice(expressions: readonly TypedRoll[], options: Options): Rolled {
  const rolling = diceRolls(expressions);
  return (options.formula ? byFormula(FORMULA_START, rolling) : throwing(rolling, options)).map((roll) => {
    const [{ dice, faces } = {}] = roll.throws;
    const data = { expression: dice, faces, total: Number(roll.result.replace('−', '-')), label: roll.purpose };
    return { mark: markOf(roll, false), data };
  });
}

function rollCheck(play: (dice: Dice) => MoveMarks, options: Options): Rolled {
  if (options.formula) throw new Error('A check never uses the formula dice. Leave out --formula.');
  const [mark] = throwing(play, options);
  const { move, throws, numbers, words, result } = mark;
  const faces = throws.flatMap((thrown) => thrown.faces);
  const total =
    numbers.find(({ name }) => name === 'total')?.value ??
    throws.reduce((sum, each) => sum + (replay(each)?.total ?? 0), 0);
  return [{ mark, data: { expression: move, faces, total, label: words, passed: result === 'Success' } }];
}

export default function addRoll(program: Command): void {
  program
    .command('roll')
    .description('roll dice and print their marks')
    .argument('<expression...>', 'such as 2d6+1, 4d6kh3, "1d8, 1d4", "d20+2>=14" or "4d6ro<2 # damage"')
    .addOption(facesOption().conflicts('formula'))
    .option('--formula', 'use the formula dice, from their start')
    .option('--campaign <folder>', 'the campaign whose sheets give the names, as in d6+Edge')
    .option('--who <name>', 'whose sheet')
    .option('--json', 'print [{expression, faces, total, label, passed}]')
    .action(async (typed: string[], options: Options) => {
      const { printMark } = await import('#shared/game/marks.ts');
      const asked = await read(joined(typed), options);
      const rolled = 'rolls' in asked ? rollDice(asked.rolls, options) : rollCheck(asked.play, options);
      const marks = rolled.map(({ mark }, at) => printMark({ ...mark, stamp: nextStamp(at > 0) }));
      const data = rolled.map((each) => each.data);
      console.log(options.json ? JSON.stringify(data, null, 2) : marks.join('\n\n'));
    });
}
