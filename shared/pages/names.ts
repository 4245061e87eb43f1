import { takeAsides } from '../markdown/private.ts';

/** Each run of white space as one space. Text that is already so is not copied. */
export function singleSpaced(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ');
}

const PLAIN_WORDS = /^[\w./-]+(?: [\w./-]+)*$/;

/** Text without regard to case or Unicode form. */
export function caseless(text: string): string {
  return text.normalize('NFKC').toUpperCase().toLowerCase().normalize();
}

/** What names are compared by: without regard to case, Unicode form, curly quotes, runs of spaces or asides. */
export function nameKey(name: string): string {
  if (PLAIN_WORDS.test(name)) return name.toLowerCase();
  const tidy = singleSpaced((takeAsides(name).words || name).trim());
  return /^[ -~]*$/.test(tidy) ? tidy.toLowerCase() : caseless(tidy.replace(/[‘’]/g, "'").replace(/[“”]/g, '"'));
}

export function sameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

const LONGEST_NAME_BYTES = 180;

/** A file name, without its extension, that Windows, macOS, Linux and Obsidian's links all accept. */
export function safeFileName(title: string): string {
  const legal = title
    .normalize()
    .replace(/["?*]/g, '')
    .replace(/[<>:/\\|#^[\]%`→\p{Cc}\p{Cs}]/gu, ' ')
    .replace(/\s+/g, ' ');
  const name = clip(legal).replace(/^[. ]+|[. ]+$/g, '');
  if (!name) return 'Untitled';
  // A link may leave off `.md` or not, so one could never reach Read.md.md.
  return name.replace(/\.(md)$/i, ' $1').replace(/^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?= *(\.|$))/i, '$1_');
}

function clip(name: string): string {
  let bytes = 0;
  let kept = '';
  for (const letter of name) {
    const code = letter.codePointAt(0) ?? 0;
    bytes += code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (bytes > LONGEST_NAME_BYTES) break;
    kept += letter;
  }
  return kept;
}
