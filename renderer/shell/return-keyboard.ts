import { on } from 'svelte/events';
import type { Needs } from '../core/core.ts';
import { focusFirst } from '../ui/focus.ts';

/** What a click is meant to give the keyboard to. */
const TAKES_KEYS =
  '.cm-editor, [role=separator], [data-form], [data-keeps-keys], [contenteditable], textarea, select, input:not([type=checkbox], [type=radio])';

/**
 * A click in any part around the page leaves the keyboard in the text, or in the form that waits there. This comes
 * before the click's own work, so a form, menu or dialog that it opens still takes the keyboard, and hands it back to
 * the text. A control that is worked by the keyboard keeps it. Returns the function that stops.
 */
export function returnKeyboard({ panes }: Needs<'panes'>): () => void {
  function handBack(event: MouseEvent): void {
    const target = event.target as Element;
    const region = target.closest('[data-region]');
    const isByMouse = event.detail > 0 || event.button > 0;
    if (!isByMouse || !region || (target.closest('label')?.control ?? target).closest(TAKES_KEYS)) return;
    const selection = getSelection();
    const isCopying =
      selection?.isCollapsed === false && !panes.shown.some(({ view }) => view.dom.contains(selection.anchorNode));
    if (isCopying && !target.closest('button') && region.contains(selection.anchorNode)) return;

    const form = document.querySelector<HTMLElement>('[data-form]');
    if (!form) panes.focus();
    else if (!form.contains(document.activeElement)) focusFirst(form);
  }
  const stops = (['click', 'contextmenu'] as const).map((type) => on(window, type, handBack, { capture: true }));
  return () => stops.forEach((stop) => stop());
}
