const CONTROLS = 'input:not([type=radio]), input[type=radio]:checked, textarea, select';

/** Gives the keyboard to the control marked `data-first`, else the first there is, with any text selected. */
export function focusFirst(within: HTMLElement): void {
  const control = [
    '[data-first]',
    CONTROLS,
    '[role=tab][aria-selected=true]',
    '.primary',
    'button:not([aria-label=Close])',
    'button',
  ]
    .map((selector) => within.querySelector<HTMLElement>(selector))
    .find(Boolean);
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement) control.select();
}

/** For `{@attach}`: the element takes the keyboard as it appears. */
export const takeFocus = (element: HTMLElement): void => element.focus();
