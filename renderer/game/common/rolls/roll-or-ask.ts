import { diceTakenBy, rollWith, type DiceSource } from '#shared/dice/source.ts';
import type { Needs } from '../../../core/core.ts';
import { rollsRealDice } from '../rolls.ts';
import FacesForm from './FacesForm.svelte';

/**
 * Rolls and writes at once or, for a player who rolls real dice, once a form called `title` has their faces. `roll` may
 * run more than once, so it must change nothing.
 */
export function rollOrAsk<Result>(
  core: Needs<'dice' | 'settings' | 'stage'>,
  title: string,
  roll: (dice: DiceSource) => Result,
  write: (result: Result) => void,
): void {
  const dice = rollsRealDice(core) ? diceTakenBy(roll) : '';
  if (dice) core.stage.form(FacesForm, { title, dice, onfaces: (typed) => write(rollWith(typed, core.dice, roll)) });
  else write(roll(core.dice));
}
