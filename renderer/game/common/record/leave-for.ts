import type { Place } from '#shared/marks/kind.ts';
import type { Needs } from '../../../core/core.ts';

/** Closes the dialog, and shows a line of the campaign. */
export function leaveFor({ panes, stage }: Needs<'panes' | 'stage'>, place: Place): void {
  stage.closeDialog();
  void panes.go(place);
}
