<!-- @component One deck in the side panel: what is left, the hands, and the discards. -->
<script lang="ts">
  import { unlink } from '#shared/markdown/links.ts';
  import { cardBack, pictureOf } from '#shared/systems/cards/art/picture.ts';
  import { inPackOrder, packCard } from '#shared/systems/cards/card.ts';
  import { cardTitle, isHeld, type Pile, type Taken } from '#shared/systems/cards/state.ts';
  import { figure } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Picture from '../../ui/Picture.svelte';
  import { rollsRealDice } from '../common/rolls.ts';
  import { cardActions, handOf, renameDeck, shuffle, shuffles, usualShuffle } from './acts.ts';
  import DrawForm from './DrawForm.svelte';
  import { useDealer } from './live-dealer.svelte.ts';

  const { pile }: { pile: Pile } = $props();
  const core = useCore('arranger', 'ledger', 'moment', 'panes', 'pen', 'settings', 'stage');
  const { moment, panes, stage } = core;
  const dealer = useDealer();
  let showsDiscards = $state(false);

  const about = $derived.by(() => {
    const [{ name }, { state }] = [pile, moment];
    return dealer.see((loaded) => loaded.describe(name, state));
  });
  const deckName = $derived(about?.newName ?? pile.name);
  const held = $derived(pile.taken.filter(isHeld));
  const hands = $derived([...new Set(held.map(handOf))]);
  const discards = $derived(pile.taken.filter((card) => !isHeld(card)));

  stage.attempt(() => dealer.load());

  const openForm = (): void => stage.at('end', () => stage.form(DrawForm, { given: deckName }));

  function draw(): unknown {
    if (rollsRealDice(core)) return openForm();
    return stage.at('end', () => dealer.whenLoaded((loaded) => loaded.draw({ deck: pile.name }, false)));
  }

  function offerDeck(anchor: HTMLElement): void {
    stage.menu(deckName, anchor, [{ title: 'Draw several, or to a hand…', run: openForm }], shuffles(core, pile));
  }

  function offerCard(anchor: HTMLElement, card: Taken): void {
    const toLine = { title: 'Go to its line', run: () => panes.go(card.place) };
    stage.menu(unlink(card.name), anchor, cardActions(core, pile.name, card), [toLine]);
  }
</script>

{#snippet spread(label: string, cards: readonly Taken[])}
  <ul class="unlisted spread" aria-label={label}>
    {#each cards as card, index (index)}
      {const title = $derived(unlink(cardTitle(card)))}
      {const isOwn = $derived(!packCard(card.name))}
      <li class={{ isOwn }}>
        <button
          aria-label={title}
          {title}
          aria-haspopup="menu"
          onclick={(event) => offerCard(event.currentTarget, card)}
        >
          <Picture picture={pictureOf([card], card.image)} />
          {#if isOwn}<span class="prose">{title}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<div class="deck" role="group" aria-label={deckName}>
  <div class="head">
    <button
      class={['name', { isEmpty: !about?.left }]}
      aria-haspopup="menu"
      onclick={(event) => offerDeck(event.currentTarget)}
    >
      <span class="back" aria-hidden="true"><Picture picture={cardBack} /></span>
      <span>
        <span class="prose">{deckName}</span>
        {#if about}
          <span class="hint">{about.left === undefined ? 'Its table has gone' : `${figure(about.left)} left`}</span>
        {/if}
      </span>
    </button>
    {#if about?.left === 0}
      <button class="button small" onclick={() => stage.attempt(() => shuffle(core, pile.name, usualShuffle(pile)))}>
        Shuffle
      </button>
    {:else if about?.left}
      <button class="button small" onclick={() => stage.attempt(draw)}>Draw</button>
    {/if}
  </div>
  {#if about?.newName}
    <p class="hint">
      The journal calls it “{pile.name}”.
      <button class="link" onclick={() => stage.attempt(() => renameDeck(core, pile.name, deckName))}>
        Rename it there too
      </button>
    </p>
  {/if}
  {#if about?.stray}<p class="hint">{about.stray}</p>{/if}
  {#each hands as hand (hand)}
    <div class="hand">
      <p class="hint">{hand}</p>
      {@render spread(
        hand,
        held.filter((card) => handOf(card) === hand),
      )}
    </div>
  {/each}
  {#if discards.length > 0}
    <details bind:open={showsDiscards}>
      <summary>{figure(discards.length)} discarded</summary>
      {#if showsDiscards}{@render spread('Discards', inPackOrder(discards))}{/if}
    </details>
  {/if}
</div>

<style>
  .deck {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding-bottom: 6px;
  }

  .head,
  .name,
  li button {
    display: flex;
    align-items: center;
    gap: 10px;
  }

  .name {
    --picture-height: 39px;
    flex: 1;
    min-width: 0;
    margin-left: -6px;
    padding: 4px 6px;
    border-radius: 6px;
  }

  .prose {
    display: block;
    font-size: 15px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }

  .back {
    display: flex;
  }

  .isEmpty .back {
    opacity: 0.25;
  }

  .hand {
    --picture-height: 59px;
  }

  details,
  .isOwn {
    --picture-height: 42px;
  }

  .spread {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-top: 4px;
  }

  li button {
    border-radius: 4px;
  }

  .isOwn,
  .isOwn button {
    width: 100%;
  }

  .name:hover,
  .isOwn button:hover {
    background: var(--hover);
  }

  li:not(.isOwn) button:hover {
    translate: 0 -2px;
  }
</style>
