import type { Needs } from '../../core/core.ts';
import type { Feature } from '../../core/feature.ts';

/** The story as a book, across entries. */
export default function reading({ ledger, stage }: Needs<'ledger' | 'stage'>): Feature {
  return {
    commands: [
      {
        id: 'reading.open',
        title: 'Read the story',
        menu: 'View',
        key: 'Mod-Shift-r',
        when: () => ledger.latestEntry !== undefined,
        run: () => stage.dialog(import('./Reading.svelte'), {}),
      },
    ],
  };
}
