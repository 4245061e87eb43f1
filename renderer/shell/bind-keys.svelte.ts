import { onMount } from 'svelte';
import { on } from 'svelte/events';
import type { Needs } from '../core/core.ts';
import type { Session } from '../core/session.svelte.ts';
import { hasEnglishLayout } from '../ui/keyboard/keyboard.ts';

/** In a plain field these keys are the browser's to act on. */
const NATIVE = new Set(['undo', 'redo']);

/** Gives the commands the player's keys, and makes them work outside the text too. */
export function bindKeys({ commands, panes }: Needs<'commands' | 'panes'>, session: Session): void {
  $effect.pre(() => {
    commands.chosenKeys = session.preferences.keys;
  });

  const readKeyboard = async (): Promise<void> => {
    commands.isEnglishLayout = await hasEnglishLayout();
  };
  onMount(() => {
    void readKeyboard();
    return on(window, 'focus', readKeyboard);
  });

  $effect(() =>
    on(window, 'keydown', (event) => {
      if (event.defaultPrevented) return;
      const target = event.target as Element;
      const bound = commands.keys.commandsFor(event);
      // Whether or not it can act here, a command's key must not switch the browser's tab or bookmark the page.
      if (bound.some(({ id }) => !NATIVE.has(id))) event.preventDefault();
      const isInForm =
        target.closest('[data-form]') && !bound.some(({ id }) => id === 'view.next' || id === 'view.previous');
      const hasOwnKeys = isInForm || target.matches('.cm-content') || target.closest('[role=menu]');
      // A dialog keeps the keys even when the control that had them has just gone from it.
      if (hasOwnKeys || document.querySelector('dialog[open]')) return;
      if (event.key === 'Escape') panes.focus();
      else bound.some(({ id, inText }) => !inText && commands.run(id));
    }),
  );
}
