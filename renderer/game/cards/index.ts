import { pilesInUse } from '#shared/systems/cards/state.ts';
import type { Command } from '../../core/command.ts';
import type { Needs } from '../../core/core.ts';
import type { Feature } from '../../core/feature.ts';
import { useTables } from '../common/tables/tables.ts';
import { newDeck } from './acts.ts';
import CardForm from './CardForm.svelte';
import Decks from './Decks.svelte';
import { drawActions } from './draw-actions.ts';
import DrawForm from './DrawForm.svelte';
import { LiveDealer, provideDealer } from './live-dealer.svelte.ts';
import { beforeTheWater } from './preset.ts';
import ShuffleForm from './ShuffleForm.svelte';

type Given = Needs<'arranger' | 'index' | 'journal' | 'ledger' | 'moment' | 'pen' | 'settings' | 'stage' | 'store'>;

export default function cards(core: Given): Feature {
  const { moment, stage } = core;
  const dealer = provideDealer(new LiveDealer(core, useTables()));
  dealer.countForLedger();
  const usual = { menu: 'Play', needsState: true } as const;
  const draw: Command = {
    ...usual,
    id: 'card.draw',
    title: 'Draw a card',
    key: 'Mod-Shift-c',
    slash: 'draw',
    isTuckedAway: () => !dealer.isInUse,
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
    {
      id: 'card.newDeck',
      title: 'New deck of cards…',
      menu: 'Play',
      when: () => !core.store.readOnly,
      run: () => newDeck(core),
    },
  ];

  return {
    switch: 'cards',
    group: 'Cards',
    get commands() {
      return [dealer.isInUse ? { ...draw, bar: { label: 'Draw', order: 45 } } : draw, ...others];
    },
    panels: [{ place: 'now', order: 35, component: Decks }],
    settings: [{ title: 'Cards', holds: ['Jokers', 'Reversals'], load: () => import('./CardSettings.svelte') }],
    presets: [beforeTheWater],
    markActions: (at) => drawActions(core, dealer, at),
  };
}
