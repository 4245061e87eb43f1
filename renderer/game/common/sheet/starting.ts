import { Beginner, type Filled } from '#shared/systems/sheets/starting.ts';
import type { Needs } from '../../../core/core.ts';
import { presetStep, type PresetStep } from '../../../core/preset.ts';
import { playOf } from './play.ts';

/** Starting values as a form holds them, with the dice behind those that were rolled. */
export interface Starting extends Filled {
  readonly rolls: Record<string, { readonly value: number; readonly faces: readonly number[] }>;
}

export const blankStarting = (): Starting => ({ values: {}, tops: {}, rolls: {} });

/** The step of set-up that gives the first character their starting values. `game` names the page that its preset brings. */
export function startingStep(core: Needs<'ledger'>, game: string): PresetStep {
  return presetStep({
    title: 'The sheet',
    about: 'character',
    blank: { game, starting: blankStarting() },
    load: () => import('./StartingStep.svelte'),
    write: ({ starting }) => ({
      character: { marks: new Beginner(playOf(core, core.ledger.latest())).marks(starting) },
    }),
  });
}
