/** How a mark looks in markdown. What it means is for `marks/` to say. */

export const STAMP = String.raw`\d{4}-\d\d-\d\d[Tt]\d\d:\d\d:\d\d(?:\.\d{1,3})?[Zz]`;

/** The comment that holds a block mark's stamp. It captures the stamp. */
export const STAMP_COMMENT = String.raw`<!--[ \xa0]*(${STAMP})[ \xa0]*-->`;

/** A block mark's stamp, at the end of its line. */
export const BLOCK_STAMP = new RegExp(String.raw` ?${STAMP_COMMENT}[ \t\xa0]*$`);

/** What Obsidian puts at the end of a line when something links to it. */
export const BLOCK_ID = /(?:^| )\^[a-zA-Z\d-]{4,40}$/;

export function withoutBlockId(line: string): string {
  return line.includes('^') ? line.replace(BLOCK_ID, '') : line;
}

/** A line without the block id and the stamp that may end it. */
export function unstamped(line: string): string {
  const bare = withoutBlockId(line);
  return bare.includes('<!--') ? bare.replace(BLOCK_STAMP, '') : bare;
}

/** A quote's `> **Label:**`. It captures the label. */
export const QUOTE_LABEL =
  /^ {0,3}>[ \t\xa0]*(?:\*\*|__)([\p{L} \xa0]{1,30})(?::[^\S\n]?(?:\*\*|__)|(?:\*\*|__)[^\S\n]?:)/u;

/** The pattern of the signs that start a quoted line, even in a list or another quote. */
export const ANY_QUOTE = String.raw`^[ \t\xa0\d.)*+-]{0,20}>[ \t\xa0\d.)*+>-]{0,20}`;

/** A heading's `## Label (detail):`, up to its title. */
export const HEADING = /^ {0,3}#{1,6}[ \t\xa0]+(\p{L}{1,30})(?: ?\(([^()]{0,200})\))?[ \t]*(?::[ \t]*|$|(?=<!--))/u;

/** Matches each inline roll of a line, in code or not. It captures the result and the title. */
export const INLINE = /(?<!\\)\[((?:\\.|\[\[[^[\]\n]+\]\]|[^[\]\\\n])*)\]\(#roll "((?:\\.|[^"\\\n])*)"\)/g;
