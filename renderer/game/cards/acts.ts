/** What can be done to a deck, and to a card that has been drawn. */
import { sameOwner } from '#shared/ledger/key.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { sameName } from '#shared/pages/names.ts';
import type { HandMark } from '#shared/systems/cards/hand-mark.ts';
import { cardSettings } from '#shared/systems/cards/settings.ts';
import type { ShuffleMark } from '#shared/systems/cards/shuffle-mark.ts';
import { isHeld, type Pile, type Taken } from '#shared/systems/cards/state.ts';
import type { Needs } from '../../core/core.ts';
import NameForm from '../../ui/NameForm.svelte';
import type { MenuItem } from '../../ui/stage.svelte.ts';

const MOST_HANDS_OFFERED = 6;

const FIRST_DECK = `| Card | Copies | Prompt |
|---|---|---|
| The crow | 2 | Who is watching? |
| The dry well | 1 | What fell in? |
`;

/** Asks for a name, and opens a table that shows how a deck is written. */
export function newDeck({ arranger, journal, stage }: Needs<'arranger' | 'journal' | 'stage'>): void {
  stage.form(NameForm, {
    title: 'New deck of cards',
    submit: 'Make',
    hint: 'It is a table, with a row for each card.',
    onsubmit: async (name) => journal.open(await arranger.create('table', name, FIRST_DECK), 'end'),
  });
}

export function shuffle({ pen }: Needs<'pen'>, deck: string, how?: ShuffleMark['how']): void {
  pen.record([{ kind: 'shuffle', deck, how }]);
}

/** Only the discards go back while any card is in a hand, unless there are none. */
export function usualShuffle({ taken }: Pile): ShuffleMark['how'] {
  return taken.some(isHeld) && !taken.every(isHeld) ? 'discards' : undefined;
}

export function shuffles(core: Needs<'pen'>, pile: Pile): MenuItem[] {
  const item = (title: string, how?: ShuffleMark['how']): MenuItem => ({
    title,
    run: () => shuffle(core, pile.name, how),
  });
  return [
    ...(usualShuffle(pile) ? [item('Shuffle in the discards', 'discards')] : []),
    item('Shuffle everything'),
    item('Put the deck away', 'put away'),
  ];
}

/** Gives a deck its table's new name, in every mark of it. */
export async function renameDeck(
  { arranger, settings }: Needs<'arranger' | 'settings'>,
  from: string,
  to: string,
): Promise<void> {
  await arranger.rewriteMarks(`Renamed “${from}” to “${to}” in every line`, ({ mark }) =>
    'deck' in mark && sameName(mark.deck, from) ? { ...mark, deck: to } : null,
  );
  if (sameName(settings.of(cardSettings).deck, from)) await settings.set(cardSettings, { deck: to });
}

export function moveCard(
  { pen }: Needs<'pen'>,
  deck: string,
  card: Taken,
  fate: HandMark['fate'],
  hand: Owner | null = card.hand ?? null,
): void {
  pen.record([{ kind: 'card', deck, cards: [{ name: card.name }], fate, owner: hand?.link }]);
}

export function cardActions(core: Needs<'ledger' | 'pen'>, deck: string, card: Taken): MenuItem[] {
  const item = (title: string, fate: HandMark['fate'], hand?: Owner): MenuItem => ({
    title,
    run: () => moveCard(core, deck, card, fate, hand),
  });
  const characters = core.ledger.directory.ofKind('character');
  const others = characters.length > 1 ? characters.filter((each) => !sameOwner(each, card.hand ?? null)) : [];
  return [
    ...(isHeld(card) ? [item('Play', 'Played'), item('Discard', 'Discarded')] : [item('Keep', 'Kept')]),
    item('Put back in the deck', 'Put back'),
    ...others.slice(0, MOST_HANDS_OFFERED).map((each) => item(`Give to ${each.name}`, 'Kept', each)),
  ];
}

export const handOf = ({ hand }: Taken): string => (hand ? `${hand.name}’s hand` : 'Your hand');
