/** A page's prose without what a program wrote in it. Sortes writes true names, so only the rest tells what the story knows. */
import { ADDRESS, REFERENCE, referencesIn, WEB_ADDRESS } from '../markdown/addresses.ts';
import { closedFences, IRON_VAULT_FENCE } from '../markdown/code.ts';
import { LINK } from '../markdown/links.ts';
import { INLINE, QUOTE_LABEL } from '../markdown/mark-syntax.ts';
import { decoded } from '../pages/image-places.ts';
import { fileStem } from '../pages/paths.ts';
import { isMarksLabel, NOTES_TO_SELF } from './mark-kinds.ts';

const LABELLED_LINE = new RegExp(`${QUOTE_LABEL.source}.*`, 'gmu');
const DEFINITION = new RegExp(REFERENCE, 'gm');
const MARKDOWN_LINK = new RegExp(String.raw`(?<![![\\])\[([^[\]\n]+)\](?:${ADDRESS}|\[([^[\]\n]*)\])?`, 'g');
const IRON_VAULT_SPAN = /`iv-[^`\n]+`/g;

/** Every link to a page comes out as `[[page|words]]`, however it was written. */
export function ownWords(body: string): string {
  let words = withoutNotesToSelf(body).replace(LABELLED_LINE, (line, label: string) =>
    isMarksLabel(label) ? '' : line,
  );
  // A name that a table made up is part of the story. A page that was rolled from a list may still be in disguise.
  if (words.includes('](#roll')) words = words.replace(INLINE, (_, result: string) => result.replace(LINK, ''));
  if (words.includes(IRON_VAULT_FENCE)) words = withoutIronVaultBlocks(words);
  if (words.includes('`iv-')) words = words.replace(IRON_VAULT_SPAN, '');
  return withWikiLinks(words);
}

export function withoutNotesToSelf(body: string): string {
  return /note to self/i.test(body) ? body.replace(NOTES_TO_SELF, '') : body;
}

function withoutIronVaultBlocks(body: string): string {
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
