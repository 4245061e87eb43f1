import { isDraw } from '#shared/systems/cards/draw-mark.ts';
import { cardTitle, pileOf, pilesInUse } from '#shared/systems/cards/state.ts';
import type { Command } from '../../core/command.ts';
import type { Needs } from '../../core/core.ts';
import type { Feature, MarkAction, MarkAt } from '../../core/feature.ts';
import NameForm from '../../ui/NameForm.svelte';
import { useTables } from '../common/tables/tables.ts';
import { cardActions, shuffle, usualShuffle } from './acts.ts';
import CardForm from './CardForm.svelte';
import Decks from './Decks.svelte';
import DrawForm from './DrawForm.svelte';
import { LiveDealer, provideDealer } from './live-dealer.svelte.ts';
import { beforeTheWater } from './preset.ts';
import ShuffleForm from './ShuffleForm.svelte';

type Given = Needs<'index' | 'journal' | 'ledger' | 'moment' | 'pen' | 'settings' | 'stage'>;

export default function cards(core: Given): Feature {
  const { moment, stage } = core;
  const dealer = provideDealer(new LiveDealer(core, useTables()));
  const usual = { menu: 'Play', needsState: true } as const;
  const draw: Command = {
    ...usual,
    id: 'card.draw',
    title: 'Draw a card',
    key: 'Mod-Shift-c',
    slash: 'draw',
    run: () => stage.form(DrawForm, {}),
  };
  const others: Command[] = [
    {
      ...usual,
      id: 'card.move',
      title: 'Keep, play or put back a card',
      slash: 'card',
      isChange: true,
      when: () => pilesInUse(moment.end).some(({ taken }) => taken.length > 0),
      run: () => stage.form(CardForm, {}),
    },
    {
      ...usual,
      id: 'card.shuffle',
      title: 'Shuffle a deck',
      slash: 'shuffle',
      isChange: true,
      when: () => pilesInUse(moment.end).length > 0,
      run: () => stage.form(ShuffleForm, {}),
    },
  ];

  return {
    switch: 'cards',
    group: 'Cards',
    get commands() {
      return [dealer.isInUse ? { ...draw, bar: { label: 'Draw', order: 45 } } : draw, ...others];
    },
    panels: [{ place: 'now', order: 35, component: Decks }],
    settings: [{ title: 'Cards', load: () => import('./CardSettings.svelte') }],
    presets: [beforeTheWater],
    markActions: (at) => drawActions(core, dealer, at),
  };
}

function drawActions(core: Given, dealer: LiveDealer, { mark, ...found }: MarkAt): MarkAction[] {
  if (!isDraw(mark)) return [];
  const at = { ...found, mark };
  const pile = pileOf(core.moment.end, mark.deck);
  const [card, another] = pile.taken.filter(
    ({ name, place }) =>
      place.page === at.page && place.line === at.line && mark.cards.some((each) => each.name === name),
  );
  const redraw = (typed?: string): unknown => dealer.whenLoaded((loaded) => loaded.redraw(at, typed));
  const value = mark.cards.map(cardTitle).join(', ');
  const edit = (): void =>
    core.stage.form(NameForm, { title: 'Edit', label: 'Card', submit: 'Save', value, onsubmit: redraw });
  const isSpent = mark.left === 0 && card !== undefined;
  return [
    ...(card && !another ? cardActions(core, pile.name, card) : []),
    { title: 'Edit…', run: edit },
    { title: 'Draw again', run: () => redraw() },
    ...(isSpent ? [{ title: 'Shuffle', offer: true, run: () => shuffle(core, pile.name, usualShuffle(pile)) }] : []),
  ];
}
