/** The pieces that the lines of cards share. */
import { escapeWords, words } from '../../marks/words.ts';
import { builtInDeck, cardsMeant } from './built-in.ts';
import { wayUp } from './spelling.ts';
import type { Card } from './state.ts';

/** A deck's name, spelled as the app spells it if it is built in. */
export function readDeck(masked: string): string {
  const typed = words(masked);
  return builtInDeck(typed)?.name ?? typed.replace(/^\[\[([^[\]|]+)\]\]$/, '$1');
}

/** The cards that a line names, or why they cannot be read. Only a built-in deck's can be told apart by commas. */
export function readCards(deck: string, masked: string): Card[] | string {
  const builtIn = builtInDeck(deck);
  if (!builtIn) {
    const [, name = masked, reversed] = /^(.+) \((reversed)\)$/i.exec(masked) ?? [];
    return name ? [{ name: words(name), ...(reversed && { reversed: true }) }] : 'Name the card.';
  }
  const cards: Card[] = [];
  for (const typed of masked.split(/,(?! ?(?:rev|upright))| and /i).map(words)) {
    const { name, reversed } = wayUp(typed);
    const [card, another] = cardsMeant(name, [builtIn.pack]).filter((each) => builtIn.cards.includes(each));
    if (!card) return typed ? `“${typed}” is no card of ${deck}.` : 'Name the card.';
    cards.push({ name: another ? 'Joker' : card.name, ...(reversed && { reversed }) });
  }
  return cards;
}

/** A colon would start the prompt. */
export function printCards(cards: readonly Card[]): string {
  const print = ({ name, reversed }: Card): string =>
    escapeWords(name).replace(/\\.|\[\[[^[\]]+\]\]|:/g, (found) => (found === ':' ? '\\:' : found)) +
    (reversed ? ' (reversed)' : '');
  return cards.map(print).join(', ');
}
