/** A roll takes its words from the sentence above it. Right under that sentence, their start is enough. */
import { LINK, unlink } from '../markdown/links.ts';
import { INLINE } from '../markdown/mark-syntax.ts';
import type { Shown } from './kind.ts';

/** In characters. So much leaves room on the line for the roll's notes. */
const LONGEST = 36;
const FEWEST_WORDS = 3;

const WORD = new RegExp(`(?:${LINK.source}|\\S)+`, 'g');
const ENDS_CLAUSE = /[,;:—–]$/;
const JOINS = /^(?:and|as|because|before|but|so|then|until|when|while|[—–])$/i;
const LEADS_ON = /^(?:an?|the|his|her|its|my|their|at|by|for|from|in|into|of|on|to|with)$/i;

const letters = (text: string): string => text.replace(INLINE, '$1').replace(/[^\p{L}\p{N}]/gu, '');

/** The first clause, or as many words as fit. */
function startOf(words: readonly string[]): string[] {
  const start: string[] = [];
  for (const word of words) {
    const isEnough = start.length >= FEWEST_WORDS;
    const isFull = unlink([...start, word].join(' ')).length > LONGEST;
    if (isEnough && (isFull || JOINS.test(word) || ENDS_CLAUSE.test(start.at(-1) ?? ''))) break;
    start.push(word);
  }
  while (start.length > FEWEST_WORDS && LEADS_ON.test(start.at(-1) ?? '')) start.pop();
  return start;
}

/** The words that lead a mark, where `above` is the public text of the line of prose that it follows. */
export function leadUnder({ role, lead }: Shown, above: string): string | undefined {
  if (role !== 'action' || !lead || unlink(lead).length <= LONGEST || !letters(above).includes(letters(lead)))
    return lead;
  const words = lead.match(WORD) ?? [];
  const start = startOf(words);
  return start.length < words.length - 1 ? `${start.join(' ').replace(ENDS_CLAUSE, '')}…` : lead;
}
