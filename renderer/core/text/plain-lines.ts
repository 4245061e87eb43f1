/** Lines that the editor shows as they are written, since the work of drawing markdown grows faster than the line. */

/** In characters: a paragraph of some 1,700 words. */
export const LONGEST_DRAWN = 10_000;

/** A line that opens a hundred quotes or lists, one within the other. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){100}/;

/** Its marks count and its asides are private, as on any other line. */
export function isPlain(line: string): boolean {
  return line.length > LONGEST_DRAWN || TOO_DEEP.test(line);
}
