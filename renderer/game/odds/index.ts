import type { Feature } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import { withArgument } from '../../core/command.ts';

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** The dice to show the odds of. */
    'odds.open': string;
  }
}

export default function odds({ features, stage }: Needs<'features' | 'stage'>): Feature {
  /** The first tab's charts are fetched beside the dialog, so that both are drawn in one frame. */
  async function open(dice: string | undefined): Promise<void> {
    const [dialog, first] = await Promise.all([
      import('./Odds.svelte'),
      dice ? undefined : features.oddsTabs[0]?.load(),
    ]);
    await stage.dialog(dialog, { dice, first });
  }

  return {
    group: 'Reports',
    commands: [
      withArgument({
        id: 'odds.open',
        title: 'Odds',
        menu: 'View',
        slash: 'odds',
        needsState: true,
        run: open,
      }),
    ],
  };
}
