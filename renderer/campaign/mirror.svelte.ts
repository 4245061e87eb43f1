import { StateEffect, StateField } from '@codemirror/state';
import { untrack } from 'svelte';
import type { Desk } from './desk.svelte.ts';

/**
 * An editor field that follows a reactive list about the page on screen. The editor hears
 * only of real changes. Call it while a feature is being made.
 */
export function mirror<Item>(desk: Desk, list: (path: string) => readonly Item[]): StateField<readonly Item[]> {
  const set = StateEffect.define<readonly Item[]>();
  const field = StateField.define<readonly Item[]>({
    create: () => [],
    update: (items, tr) => tr.effects.find((effect) => effect.is(set))?.value ?? items,
  });
  $effect(() => {
    const items = desk.path === null ? [] : list(desk.path);
    untrack(() => {
      const shown = desk.view.state.field(field, false);
      if (shown && JSON.stringify(shown) !== JSON.stringify(items)) desk.view.dispatch({ effects: set.of(items) });
    });
  });
  return field;
}
