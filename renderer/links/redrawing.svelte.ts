import { untrack } from 'svelte';
import type { Play } from '../campaign/play.ts';
import { redraw } from '../ui/constructs.ts';

/** A link looks different once it has a page, so the text is drawn again when pages come, go or are renamed. */
export function redrawAsPagesChange({ desk, ledger }: Pick<Play, 'desk' | 'ledger'>): void {
  $effect(() => {
    void [ledger.directory, ledger.isWhole];
    untrack(() => desk.view.dispatch({ effects: redraw.of(null) }));
  });
}
