import { untrack } from 'svelte';
import type { Play } from '../campaign/play.ts';
import { formOpenField, setFormOpen } from './question-field.ts';

/** Takes the buttons away while a form is open, before the form looks for its place under the line. */
export function makeWayForForms({ desk, stage }: Play): void {
  $effect.pre(() => {
    const isOpen = desk.path !== null && stage.openForm !== null;
    untrack(() => {
      if (desk.view.state.field(formOpenField, false) === !isOpen)
        desk.view.dispatch({ effects: setFormOpen.of(isOpen) });
    });
  });
}
