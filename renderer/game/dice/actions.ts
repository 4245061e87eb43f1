import { parseRolls } from '#shared/dice/parse.ts';
import { overruled } from '#shared/marks/overruling.ts';
import { diceRolls } from '#shared/systems/rolls/making.ts';
import { isRoll, type RollMark } from '#shared/systems/rolls/roll.ts';
import type { MarkAction, MarkAt } from '../../core/feature.ts';
import { makeRolls, replaceRoll, usualFaces, writeRolls } from '../common/rolls.ts';
import type { Needs } from '../../core/core.ts';
import NameForm from '../../ui/NameForm.svelte';
import DiceForm from './DiceForm.svelte';
import WorkingForm from './WorkingForm.svelte';

type Given = Needs<'commands' | 'dice' | 'journal' | 'ledger' | 'pen' | 'settings' | 'stage' | 'store'>;

/** What can be done to any roll. Rerolling a table is the tables' own affair. */
export function rollActions(core: Given, found: MarkAt): MarkAction[] {
  if (!isRoll(found.mark)) return [];
  const at = { ...found, mark: found.mark };
  const { mark } = at;
  const { formula, throws } = mark;
  const dice = throws[0]?.table ? undefined : throws[0]?.dice;
  const reword = (title: string, by: (result: string) => RollMark): void =>
    core.stage.form(NameForm, {
      title,
      label: 'Result',
      submit: title,
      value: mark.result,
      onsubmit: (result) => replaceRoll(core, at, [by(result)]),
    });

  const actions: (MarkAction | false | undefined | '')[] = [
    {
      title: 'Edit…',
      run: () => (dice ? core.stage.form(DiceForm, { at }) : reword('Edit', (result) => ({ ...mark, result }))),
    },
    dice && { title: 'Reroll', run: () => reroll(core, at, dice) },
    { title: 'Overrule…', run: () => reword('Overrule', (result) => overruled(mark, result)) },
    typeof formula === 'object' && {
      title: 'Show the working',
      run: () => core.stage.form(WorkingForm, { from: formula, throws }),
    },
    dice && { title: 'Show the odds', run: () => core.commands.run('odds.open', dice) },
  ];
  return actions.filter((action) => typeof action === 'object');
}

function reroll(core: Given, at: MarkAt<RollMark>, dice: string): void {
  const faces = usualFaces(core, at.mark);
  if (faces.source === 'real') return core.stage.form(DiceForm, { at, given: dice });
  writeRolls(core, makeRolls(core, diceRolls(parseRolls(dice)), faces), {
    inline: at.mark.kind === 'inline roll',
    purpose: at.mark.purpose,
    replacing: at,
  });
}
