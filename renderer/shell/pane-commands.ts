import type { Command } from '../core/command.ts';
import type { Needs } from '../core/core.ts';
import Palette from './Palette.svelte';
import type { Split } from './split.svelte.ts';

/** Opening, swapping and closing the pane beside the journal. */
export function paneCommands({ panes, stage }: Needs<'panes' | 'stage'>, split: Split): Command[] {
  const common = { menu: 'View', group: 'Panes' } as const;
  const whileSplit = { ...common, when: () => panes.isSplit };
  return [
    {
      ...common,
      id: 'pane.open',
      title: 'Open a page beside the journal…',
      key: 'F4',
      run: () => stage.dialog({ default: Palette }, { pagesBeside: true }),
    },
    {
      ...common,
      id: 'pane.same',
      title: 'Open this page beside itself',
      run: () => panes.journal.path !== null && panes.openBeside(panes.journal.path),
    },
    {
      ...common,
      id: 'pane.other',
      title: 'Go to the other pane',
      when: () => panes.shown.length > 1,
      run: () => panes.shown.find((pane) => pane !== panes.active)?.focus(),
    },
    { ...whileSplit, id: 'pane.swap', title: 'Swap the panes', run: () => split.swap() },
    {
      ...whileSplit,
      id: 'pane.close',
      title: 'Close the pane beside the journal',
      key: 'Shift-F4',
      run: () => panes.closeBeside(),
    },
  ];
}
