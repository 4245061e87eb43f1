/** What the commands that roll have in common: dice, stamps and numbers. */
import { randomInt } from 'node:crypto';
import { InvalidArgumentError, Option } from 'commander';
import { fairDice, rollWith, type DiceSource } from '#shared/dice/source.ts';
import { stamper } from '#shared/marks/stamps.ts';

export function facesOption(): Option {
  return new Option('--faces <faces>', 'use real dice that you rolled, such as 2,3,5,6').argParser((faces) => {
    // A script's unset variable must not pass for real dice.
    if (!faces.trim()) throw new InvalidArgumentError('It must give at least one face.');
    return faces;
  });
}

/** Runs `roll` on the dice of `--faces`, which must fit it exactly, or else on the system's secure generator. */
export function rollOn<Result>(faces: string | undefined, roll: (dice: DiceSource) => Result): Result {
  return rollWith(
    faces ?? '',
    fairDice(() => randomInt(2 ** 32)),
    roll,
  );
}

export const nextStamp = stamper(Date.now);

/** Reads an option's value: `2`, `+2`, `-2` or `−2`. */
export function wholeNumber(text: string): number {
  if (!/^[+−-]?\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text.replace('−', '-'));
}
