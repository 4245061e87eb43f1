import { runScopeHandlers } from '@codemirror/view';
import { on } from 'svelte/events';
import type { Play } from '../campaign/play.ts';

/** Gives the native menu the list of commands, and makes their keys work outside the text too. */
export function bindKeys({ commands, desk, host, stage }: Play): void {
  $effect(() => {
    const list = commands.list.map(({ id, title, menu, key }) => ({ id, title, menu, ...(key && { key }) }));
    stage.attempt(() => host.call('menu.set', { commands: list }));
  });

  $effect(() =>
    on(window, 'keydown', (event) => {
      const target = event.target as Element;
      const isInForm = target.closest('[data-form]') && event.key !== 'F6';
      if (event.defaultPrevented || isInForm || target.closest('dialog, [role=menu], .cm-content')) return;
      if (event.key === 'Escape') desk.focus();
      else if (runScopeHandlers(desk.view, event, 'window')) event.preventDefault();
    }),
  );
}
