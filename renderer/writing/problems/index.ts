import type { Feature } from '../../core/feature.ts';
import { mirror } from '../../core/panes/mirror.svelte.ts';
import type { Needs } from '../../core/core.ts';
import { mendings } from './mendings.ts';
import OldTotals from './OldTotals.svelte';
import ProblemCount from './ProblemCount.svelte';
import { underline } from './underline.ts';

/** What the ledger cannot use, shown in the text and in one list, each with ways to mend it. */
export default function problems(
  core: Needs<'arranger' | 'commands' | 'host' | 'ledger' | 'panes' | 'pen' | 'stage'>,
): Feature {
  const { ledger, stage } = core;
  return {
    group: 'Reports',
    editor: (pane) =>
      underline(
        mirror(pane, (path) => (ledger.isWhole ? ledger.problems(path) : [])),
        (problem, anchor) => stage.menu('Mend', anchor, mendings(core, problem)),
      ),
    panels: [
      { place: 'top', order: -5, component: OldTotals },
      { place: 'status', order: 0, component: ProblemCount },
    ],
    commands: [
      {
        id: 'problems.open',
        title: 'Problems',
        menu: 'View',
        key: 'F8',
        needsState: true,
        run: () => stage.dialog(import('./ProblemList.svelte'), {}),
      },
    ],
  };
}
