<!-- @component Words that are out of their page by no act of the player's, and the click that brings them back. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { onMount } from 'svelte';
  import type { WordOffer } from '#shared/api.ts';
  import { useCore } from '../../core/core.ts';
  import Banner from '../../ui/Banner.svelte';
  import { legible } from './legible.ts';
  import { nameAt } from './page-text.ts';

  const core = useCore('host', 'journal', 'ledger', 'panes', 'stage', 'store');
  const { host, journal, panes, stage, store } = core;
  let offers: readonly WordOffer[] = $state.raw([]);
  const [offer] = $derived(offers);

  const WORDING: Record<WordOffer['cause'], { says: (name: string) => string; act: string }> = {
    removed: { says: (name) => `Another program took words out of “${name}”.`, act: 'Bring back' },
    outdated: { says: (name) => `Another program saved an older copy of “${name}”.`, act: 'Use only its copy' },
    unsaved: {
      says: (name) => `Words in “${name}” were never saved, and this folder has been replaced since.`,
      act: 'Keep as a note',
    },
  };

  onMount(() => {
    stage.attempt(async () => (offers = await host.call('offers.list')));
    return host.on('offers.changed', (now) => (offers = now));
  });

  async function restore({ id }: WordOffer): Promise<void> {
    const path = await store.undoably(() => host.call('offer.restore', { id }));
    if (path) await journal.open(path);
  }

  async function dismiss(): Promise<void> {
    panes.focus();
    await Promise.all(offers.map(({ id }) => host.call('offer.dismiss', { id })));
  }
</script>

{#if offer && !store.readOnly}
  <Banner icon={Undo2} role="status" label="Words to bring back">
    <strong>{WORDING[offer.cause].says(nameAt(core, offer.path))}</strong>
    {#if offer.cause === 'outdated'}Its changes and your newer ones are both kept.{/if}
    {#if offers.length > 1}(1 of {offers.length}){/if}
    {#if offer.words}<q>{legible(offer.words)}</q>{/if}
    {#snippet actions()}
      <button class="button small" onclick={({ detail }) => detail < 2 && stage.attempt(() => restore(offer))}>
        {WORDING[offer.cause].act}
      </button>
      <button class="button small" onclick={() => stage.attempt(dismiss)}>
        {offers.length > 1 ? 'Dismiss all' : 'Dismiss'}
      </button>
    {/snippet}
  </Banner>
{/if}

<style>
  q {
    display: block;
    overflow: hidden;
    font-family: var(--prose);
    font-style: italic;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
