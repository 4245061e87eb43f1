/** The words that bookkeeping is told in. */
import type { MarkBase, Shown, SmallPrint } from './kind.ts';

/** `[[Pike]]’s Health`, or only `Health` for the world's. */
export function whose({ owner }: MarkBase, thing: string): string {
  return owner ? `[[${owner}]]’s ${thing}` : thing;
}

/** ` for [[Pike]]`, or nothing for the world's. */
export function forWhom({ owner }: MarkBase): string {
  return owner ? ` for [[${owner}]]` : '';
}

/** ` (now 2, a fall)`, or nothing where none of them is given. */
export function bracketed(...notes: readonly (string | false | undefined)[]): string {
  const given = notes.filter(Boolean);
  return given.length > 0 ? ` (${given.join(', ')})` : '';
}

/** A mark's own small print, or else one made of its label, subject and result. */
export function smallPrintOf({ small, label, subject, notes = [], result }: Shown, owner?: string): SmallPrint {
  if (small) return small;
  const about = [owner, subject].filter(Boolean).join(', ');
  const after = bracketed(...notes.filter((note) => typeof note === 'string'));
  return result ? [`${label}: ${about}${about && ' '}`, result, after] : [`${label}: `, about, after];
}
