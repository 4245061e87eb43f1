/** A page's prose without what a program wrote in it. Sortes writes true names, so only the rest tells what the story knows. */
import { ADDRESS, REFERENCE, referencesIn, WEB_ADDRESS } from '../markdown/addresses.ts';
import { closedFences, IRON_VAULT_FENCE } from '../markdown/code.ts';
import { LINK } from '../markdown/links.ts';
import { INLINE, QUOTE_LABEL } from '../markdown/mark-syntax.ts';
import { lineAround } from '../markdown/span.ts';
import { decoded } from '../pages/image-places.ts';
import { fileStem } from '../pages/paths.ts';
import { isMarksLabel } from './mark-kinds.ts';

const LABELLED_LINE = new RegExp(`${QUOTE_LABEL.source}.*`, 'gmu');
const DEFINITION = new RegExp(REFERENCE, 'gm');
const MARKDOWN_LINK = new RegExp(String.raw`(?<![![\\])\[([^[\]\n]+)\](?:${ADDRESS}|\[([^[\]\n]*)\])?`, 'g');
const IRON_VAULT_SPAN = /`iv-[^`\n]+`/g;

/** Every link to a page comes out as `[[page|words]]`, however it was written. */
export function ownWords(body: string): string {
  return withoutMarks(withWikiLinks(withoutIronVaultBlocks(body)));
}

/** Adds to `links` what stands between the brackets of each link in a page's own words. */
export function gatherLinks(body: string, links: Set<string>): void {
  const words = withWikiLinks(withoutIronVaultBlocks(body));
  let line = { from: 0, to: -1 };
  // Most links have been seen before, so only the lines of the others are looked at.
  for (const { 1: inner = '', index } of words.matchAll(LINK)) {
    if (index <= line.to || links.has(inner)) continue;
    line = lineAround(words, index);
    for (const [, own = ''] of withoutMarks(words.slice(line.from, line.to)).matchAll(LINK)) links.add(own);
  }
}

/** A name that a table made up is part of the story. A page that was rolled from a list may still be in disguise. */
function withoutMarks(lines: string): string {
  return lines
    .replace(LABELLED_LINE, (line, label: string) => (isMarksLabel(label) ? '' : line))
    .replace(INLINE, (_, result: string) => result.replace(LINK, ''))
    .replace(IRON_VAULT_SPAN, '');
}

function withoutIronVaultBlocks(body: string): string {
  if (!body.includes(IRON_VAULT_FENCE)) return body;
  const blocks = closedFences(body).filter(({ language }) => language === IRON_VAULT_FENCE);
  return [...blocks, undefined].map((block, at) => body.slice(blocks[at - 1]?.to, block?.from)).join('');
}

/** Spells each markdown link to a page as `[[page|words]]`. */
export function withWikiLinks(body: string): string {
  if (!body.includes('.md')) return body;
  const references = referencesIn(body);
  return body.replace(DEFINITION, '').replace(MARKDOWN_LINK, (whole, label: string, inline?: string, name?: string) => {
    const address = inline ?? references.get((name || label).toLowerCase()) ?? '';
    const [, file] = /^<?([^#]+\.md)(?:#.*|>)?$/.exec(address) ?? [];
    return file && !WEB_ADDRESS.test(file) ? `[[${fileStem(decoded(file))}|${label.replace(/[*_]/g, '')}]]` : whole;
  });
}
