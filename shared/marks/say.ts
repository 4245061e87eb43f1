import { linkText, unlink } from '../markdown/links.ts';
import type { Shown } from './kind.ts';

/** A mark as one plain sentence, for a screen reader or the clipboard. `owner` is the mark's own. */
export function sayMark({ label, subject, lead, result }: Shown, owner?: string): string {
  const about = [owner && linkText(owner), subject, lead].filter(Boolean).join(', ');
  return unlink(`${label}: ${[about, result].filter(Boolean).join(' → ')}`);
}
