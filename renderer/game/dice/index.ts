import type { Feature } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import { rollActions } from './actions.ts';
import DiceForm from './DiceForm.svelte';
import { withArgument } from '../../core/command.ts';

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** The dice, as typed. */
    'dice.roll': string;
  }
}

export default function dice(
  core: Needs<'commands' | 'dice' | 'journal' | 'ledger' | 'pen' | 'settings' | 'stage' | 'store'>,
): Feature {
  return {
    switch: 'dice',
    group: 'Dice and tables',
    commands: [
      withArgument({
        id: 'dice.roll',
        title: 'Roll dice',
        menu: 'Play',
        key: 'Mod-d',
        slash: 'dice',
        bar: { label: 'Dice', order: 30 },
        run: (typed) => core.stage.form(DiceForm, { given: typed }),
      }),
      {
        id: 'dice.resetFormula',
        title: 'Reset the formula dice',
        menu: 'Play',
        slash: 'formula',
        run: () => core.pen.record([{ kind: 'formula reset' }]),
      },
    ],
    settings: [
      {
        title: 'Dice and tables',
        holds: ['Faces for dice and tables', 'Tables that come with Sortes'],
        load: () => import('./DiceSettings.svelte'),
      },
    ],
    markActions: (at) => rollActions(core, at),
  };
}
