/** One file of the documentation, read as GitHub reads it, so that the same links and anchors work in both. */
import MarkdownIt, { type Token } from 'markdown-it';
import { keyLabel } from '../../ui/keys.ts';

/** A file, by its path from the project's root, and perhaps a heading in it. */
export interface Target {
  readonly path: string;
  readonly anchor?: string;
}

/** A link or a picture. One to the web has no target. */
export interface Link {
  readonly title: string;
  readonly target: Target | undefined;
}

/** A heading, with what stands between it and the next. */
export interface Section {
  readonly title: string;
  readonly anchor: string;
  readonly level: number;
  /** The plain words of each paragraph, row of a table and example. */
  readonly passages: string[];
  readonly links: Link[];
}

export interface Document {
  readonly path: string;
  readonly title: string;
  readonly sections: readonly Section[];
  /** Each heading's opening token has its anchor, as `data-anchor`. */
  readonly tokens: Token[];
}

const markdown = new MarkdownIt();
const ROOT = 'project:/';

/** Where an address in the file `from` leads, unless that is out of the project. */
export function targetOf(address: string, from: string): Target | undefined {
  const { protocol, pathname, hash } = new URL(address, ROOT + from);
  if (!ROOT.startsWith(protocol)) return undefined;
  return { path: decodeURIComponent(pathname.slice(1)), anchor: decodeURIComponent(hash.slice(1)) || undefined };
}

export function readDocument(path: string, text: string): Document {
  const tokens = markdown.parse(text, {});
  const sections: Section[] = [];
  let cells: string[] | undefined;

  for (const [index, token] of tokens.entries()) {
    const { type, tag, content, children } = token;
    if (type === 'heading_open') {
      const title = wordsOf(tokens[index + 1]?.children ?? []);
      const anchor = anchorOf(title, sections);
      token.attrSet('data-anchor', anchor);
      sections.push({ title, anchor, level: Number(tag.slice(1)), passages: [], links: [] });
    }
    const section = sections.at(-1);
    if (!section) throw new Error(`${path} does not start with a heading.`);
    if (type === 'fence') section.passages.push(content.replace(/\s+/g, ' '));
    if (type === 'tr_open') cells = [];
    if (type === 'tr_close') section.passages.push(cells?.filter(Boolean).join(' · ') ?? '');
    if (type === 'table_close') cells = undefined;
    if (!children) continue;
    nameKeys(children);
    section.links.push(...linksIn(children, path));
    if (tokens[index - 1]?.type !== 'heading_open') (cells ?? section.passages).push(wordsOf(children));
  }
  return { path, title: sections[0]?.title ?? path, sections, tokens };
}

function wordsOf(inline: readonly Token[]): string {
  return inline.map(({ type, content }) => (type === 'softbreak' ? ' ' : content)).join('');
}

function anchorOf(title: string, above: readonly Section[]): string {
  const plain = title
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
  let anchor = plain;
  for (let count = 1; above.some((section) => section.anchor === anchor); count++) anchor = `${plain}-${count}`;
  return anchor;
}

/** Spells `Mod+K` as this computer's keyboard does. */
function nameKeys(inline: readonly Token[]): void {
  for (const token of inline) {
    if (token.type === 'code_inline') token.content = token.content.replace(/^Mod(?=\+)/, keyLabel('Mod'));
  }
}

function linksIn(inline: readonly Token[], from: string): Link[] {
  return inline.flatMap((token, index) => {
    const address = token.attrGet('href') ?? token.attrGet('src');
    if (address === null) return [];
    const end = inline.findIndex((each, at) => at > index && each.type === 'link_close');
    const title = token.type === 'image' ? token.content : wordsOf(inline.slice(index, end));
    return { title, target: targetOf(String(address), from) };
  });
}
