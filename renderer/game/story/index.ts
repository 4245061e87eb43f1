import type { Strand } from '#shared/game/story.ts';
import { ownedKey } from '#shared/ledger/key.ts';
import { isOwner } from '#shared/pages/directory.ts';
import { withArgument } from '../../core/command.ts';
import type { Needs } from '../../core/core.ts';
import type { Feature } from '../../core/feature.ts';
import { ownerOf } from '../../core/owners.ts';
import Gist from './Gist.svelte';
import { sumUp } from './summing-up.ts';

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** The person, place or thread to narrow it to. */
    'story.open': Strand;
  }
}

const TITLE = 'The story so far';

/** The story so far, and each entry's one-line summary. */
export default function story(core: Needs<'commands' | 'index' | 'ledger' | 'panes' | 'stage' | 'store'>): Feature {
  const { commands, ledger, panes, store } = core;

  let resume: (() => void) | undefined;

  async function open(strand?: Strand): Promise<void> {
    const { default: component } = await import('./StorySoFar.svelte');
    if (!strand && panes.guest?.title === TITLE) return resume?.();
    panes.lendBeside(TITLE, component, { strand, onready: (given) => (resume = given) });
  }

  return {
    panels: [{ place: 'head', order: -1000, component: Gist }],
    commands: [
      withArgument({
        id: 'story.open',
        title: TITLE,
        menu: 'View',
        key: 'Mod-Shift-o',
        needsState: true,
        when: () => ledger.latestEntry !== undefined,
        run: open,
      }),
      {
        id: 'story.ofPage',
        title: 'The story of this person or place',
        menu: 'View',
        needsState: true,
        when: () => panes.active.page !== undefined && isOwner(panes.active.page),
        run: () => panes.active.page && open({ page: panes.active.page }),
      },
      {
        id: 'story.sumUp',
        title: 'Sum up this entry',
        menu: 'File',
        group: 'Pages',
        slash: 'summary',
        isTuckedAway: () => true,
        when: () => panes.active.page?.kind === 'entry' && !store.readOnly,
        run: () => panes.active.page && sumUp(core, panes.active.page),
      },
    ],
    markActions(at) {
      if (at.mark.kind !== 'thread') return [];
      const thread = ownedKey(ownerOf(core, at), at.mark.name);
      return [{ title: 'Its history', run: () => commands.run('story.open', { thread }) }];
    },
  };
}
