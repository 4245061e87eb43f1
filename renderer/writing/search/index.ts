import { Prec } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { onDestroy } from 'svelte';
import type { Feature } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import type { Finder } from './finder.svelte.ts';
import { isShortcut, typedOn } from '../../ui/type-ahead.ts';
import { withArgument } from '../../core/command.ts';

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** The words to look for. */
    'search.open': string;
  }
}

export default function search(core: Needs<'index' | 'journal' | 'ledger' | 'panes' | 'stage'>): Feature {
  let finder: Finder | undefined;
  let loaded: typeof import('./opening.ts') | undefined;
  onDestroy(() => finder?.close());

  async function open(given = ''): Promise<void> {
    // What is typed while search loads for the first time is meant for it, and not for the page.
    let typed = given;
    /** The keys after the last letter, such as the arrows and Enter. */
    let moves: KeyboardEvent[] = [];
    const hold = (event: KeyboardEvent): void => {
      const words = isShortcut(event) ? typed : typedOn(typed, event);
      moves = words === typed ? [...moves, event] : [];
      typed = words;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('keydown', hold, true);
    try {
      loaded ??= await import('./opening.ts');
    } finally {
      removeEventListener('keydown', hold, true);
    }
    if (moves.some(({ key }) => key === 'Escape')) return;
    finder = loaded.openSearch(core, typed, finder);
    for (const { key } of moves)
      document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  }

  return {
    editor: () => Prec.highest(keymap.of([{ key: 'Enter', run: (view) => finder?.takesEnter(view) ?? false }])),
    commands: [
      withArgument({ id: 'search.open', title: 'Search the campaign', menu: 'Edit', key: 'Mod-Shift-f', run: open }),
    ],
  };
}
