/** The addresses in markdown's links and images. */

export const IMAGE_FILE = /\.(png|jpe?g|gif|webp|avif|svg|bmp)$/i;
export const WEB_ADDRESS = /^(https?:\/\/|mailto:)/i;

/** The pattern of a link's round brackets. It captures the address, with any angle brackets. */
export const ADDRESS = String.raw`\( ?(<[^<>\n]{0,2000}>|(?:[^\s()]|\([^\s()]{0,200}\)| (?!["' ])){0,2000})(?: +(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'))? ?\)`;

/** A scheme, a path or an anchor at the start, or a file's ending or a domain within. */
const LIKE_AN_ADDRESS = String.raw`(?:https?://|mailto:|\.{1,2}/|/(?!\w+/(?!\S))|#(?!\d+(?!\S))|[^<>\n]{0,2000}[\w)]\.[a-z][a-z\d]{1,4}(?:[/#?>]|(?!\S)))`;

/**
 * A line that gives a label its address. It captures both. `[Marda]: Hello.` is a line of dialogue, and so is anything
 * else that leads nowhere.
 */
export const REFERENCE = new RegExp(
  String.raw`^ {0,3}\[([^[\]^\n][^[\]\n]{0,200})\]: *(?=<>|<?${LIKE_AN_ADDRESS})(<[^<>\n]*>|(?=\S*[./:#])\S+)(?: +["'(].*["')])? *$`,
);

/** The addresses that a page gives to labels, by lower-case label. */
export function referencesIn(body: string): Map<string, string> {
  const found = body.split('\n').map((line) => REFERENCE.exec(line));
  return new Map(found.flatMap((each) => (each ? [[each[1]?.toLowerCase() ?? '', each[2] ?? '']] : [])));
}

const percent = (sign: string): string =>
  /[()']/.test(sign) ? `%${sign.charCodeAt(0).toString(16)}` : encodeURIComponent(sign);

/** An address that can stand between a link's round brackets. */
export function inBrackets(href: string): string {
  return href.replace(/[\s()<>"\\`{}]/g, percent);
}

/** A relative path as a link spells it. */
export function pathHref(path: string): string {
  return inBrackets(path.replace(/[#%&'?[\]^|:]/g, percent));
}

export const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
