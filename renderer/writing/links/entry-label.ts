import type { Page } from '#shared/pages/directory.ts';
import { kindLabel } from '../../ui/page-kinds.ts';

/** `Entry 4 · 6 Thaw 412`, or with no calendar `Entry 4`. */
export function entryLabel(entry: Page, datesOf: (entry: Page) => string | undefined): string {
  return [kindLabel(entry), datesOf(entry)].filter(Boolean).join(' · ');
}
