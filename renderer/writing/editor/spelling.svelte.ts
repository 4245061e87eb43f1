import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { untrack } from 'svelte';
import type { Needs } from '../../core/core.ts';
import { whenIdle } from '../../core/store/idle.ts';
import { useSession } from '../../core/session.svelte.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';

/** Turns spell checking on in a pane, as the player prefers. */
export function spelling(pane: Pane): Extension {
  const session = useSession();
  const isOn = $derived(session.preferences.spelling);
  // The editor asks for its attributes again after any transaction.
  $effect(() => {
    void isOn;
    untrack(() => pane.view.dispatch({}));
  });
  return EditorView.contentAttributes.of(() => ({ spellcheck: String(untrack(() => isOn)) }));
}

/** Teaches the spell checker the campaign's names. */
export function teachNames({ host, ledger, stage, start }: Needs<'host' | 'ledger' | 'stage' | 'start'>): void {
  $effect(() => {
    // A browser's own checker cannot be taught.
    if (start.host === 'browser' || !ledger.isWhole) return;
    const { pages } = ledger.directory;
    return whenIdle(() => {
      const names = pages.flatMap((page) => (page.kind === 'entry' ? [] : [page.name, ...page.aliases]));
      const words = [...new Set(names.join(' ').match(/[\p{L}\p{M}'’]{2,60}/gu))];
      stage.attempt(() => host.call('spelling.know', { words }));
    });
  });
}
