<script lang="ts">
  import { builtInDeck } from '#shared/systems/cards/built-in.ts';
  import { PLAYING_CARDS, TAROT } from '#shared/systems/cards/card.ts';
  import { cardSettings } from '#shared/systems/cards/settings.ts';
  import { figure } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import { inMidSentence } from '../../core/text/sentences.ts';
  import { Combobox } from '../../ui/combobox.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { rollsRealDice } from '../common/rolls.ts';
  import Choices from '../../ui/Choices.svelte';
  import { newDeck } from './acts.ts';
  import type { AboutDeck, Dealer } from './dealer.ts';
  import { useDealer } from './live-dealer.svelte.ts';

  const { given = '' }: { given?: string } = $props();
  const core = useCore('arranger', 'journal', 'moment', 'pen', 'settings', 'stage');
  const { moment, pen, settings, stage } = core;
  const dealer = useDealer();
  const id = $props.id();
  const isReal = rollsRealDice(core);
  const canBeInline = pen.isInEntry && stage.acting !== 'end' && inMidSentence(core.journal.view.state);

  // svelte-ignore state_referenced_locally
  let query = $state(given);
  let count = $state(1);
  let typed = $state('');
  let kept = $state(false);
  let placing: boolean | undefined = $state();

  const names = $derived.by(() => {
    const [words, { state }] = [query, moment];
    return dealer.see((loaded) => loaded.search(words, state)) ?? [];
  });
  const box = new Combobox(id, { items: () => names, keyOf: (name) => name });
  const { chosen } = $derived(box);
  const about = $derived(describe(chosen));
  const pack = $derived(builtInDeck(chosen ?? ''));
  const options = $derived(settings.of(cardSettings));

  stage.attempt(() => dealer.load());

  function describe(name: string | undefined): AboutDeck {
    const { state } = moment;
    return (name && dealer.see((loaded) => loaded.describe(name, state))) || { problems: [] };
  }

  function leftIn(name: string): string {
    const { left } = describe(name);
    return left === undefined ? '' : left === 0 ? 'empty' : `${figure(left)} left`;
  }

  const inline = $derived(canBeInline && (placing ?? (!kept && !about.hasPrompts)));

  function send(loaded: Dealer): void {
    if (!chosen) throw new Error(`No deck or table is called “${query}”.`);
    if (about.left !== 0) loaded.draw({ deck: chosen, count, typed, kept }, inline);
    else loaded.shuffle(chosen);
  }

  const set = (changes: Partial<typeof options>): void => stage.attempt(() => settings.set(cardSettings, changes));
</script>

<Form title="Draw" submit={about.left === 0 ? 'Shuffle' : 'Draw'} onsubmit={() => dealer.whenLoaded(send)}>
  <input
    {...box.field}
    aria-label="Deck"
    placeholder="Find a deck, a suit or any table"
    bind:value={query}
    oninput={() => box.reset()}
  />
  <Choices {box} label="Decks" items={names} nameOf={(name) => name} hintOf={leftIn}>
    {dealer.see(() => 'No deck or table has such a name.') ?? 'Reading the tables…'}
  </Choices>
  <div class="row">
    <Field label="Cards" inline>
      <input type="number" min="1" disabled={typed.trim() !== ''} bind:value={count} />
    </Field>
    <Field label="Real cards" inline>
      <input
        autocomplete="off"
        size="12"
        placeholder={pack?.pack === PLAYING_CARDS ? '7H, QS' : 'What you drew'}
        data-first={isReal || undefined}
        bind:value={typed}
      />
    </Field>
    <Tick label="Keep in hand" bind:checked={kept} />
    {#if canBeInline}<Tick label="In the sentence" bind:checked={() => inline, (isOn) => (placing = isOn)} />{/if}
    <button type="button" class="link" onclick={() => newDeck(core)}>A deck of your own…</button>
  </div>
  {#each about.problems.slice(0, 3) as problem, index (index)}<p class="hint">{problem}</p>{/each}
  {#snippet footer()}
    {#if about.left === 0}
      <span class="hint">Every card has been drawn.</span>
    {:else if chosen === PLAYING_CARDS}
      <Tick label="With jokers" checked={options.jokers} onchange={(jokers) => set({ jokers })} />
    {:else if pack?.pack === TAROT}
      <Tick label="With reversals" checked={options.reversals} onchange={(reversals) => set({ reversals })} />
    {/if}
  {/snippet}
  {#snippet rule()}
    <p>
      Each card that is left is as likely as the next, and none comes again until you shuffle. For prompts, make a table
      whose first column is headed Card, with rows such as <code>7H</code>, <code>Any 7</code> or <code>Hearts</code>.
    </p>
  {/snippet}
</Form>

<style>
  [aria-label='Deck'] {
    font-size: 16px;
  }

  .row {
    column-gap: 16px;
  }
</style>
