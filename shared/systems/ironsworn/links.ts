/** How a rulebook's text leads to a move or a table: `[Pay the Price](#move:Pay%20the%20Price)`. */

export interface RuleLink {
  readonly to: 'move' | 'table';
  readonly name: string;
}

export function linkTo({ to, name }: RuleLink, words = name): string {
  const encoded = encodeURIComponent(name).replaceAll('(', '%28').replaceAll(')', '%29');
  return `[${words.replace(/[[\]]/g, '')}](#${to}:${encoded})`;
}

/** Where an address leads, if it is one of these. */
export function readAddress(address: string): RuleLink | undefined {
  const [, to, name = ''] = /^#(move|table):(.+)$/.exec(address) ?? [];
  return to ? { to: to as RuleLink['to'], name: decodeURIComponent(name) } : undefined;
}

/** Each move and table that a text leads to, once. */
export function linksIn(text: string): RuleLink[] {
  const addresses = new Set([...text.matchAll(/\]\((#[^()]+)\)/g)].map(([, address = '']) => address));
  return [...addresses].flatMap((address) => readAddress(address) ?? []);
}

/** A text with only the words of its links. */
export function withoutLinks(text: string): string {
  return text.replace(/\[([^[\]]*)\]\(#[^()]*\)/g, '$1');
}
