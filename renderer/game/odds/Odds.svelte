<script lang="ts">
  import type { Component } from 'svelte';
  import { useCore } from '../../core/core.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import DiceOdds from './DiceOdds.svelte';

  /** `first` has the charts of the first tab, if they are loaded. */
  type Props = { dice?: string; first?: { default: Component } };

  const { dice, first }: Props = $props();
  const { features } = useCore('features');
  const tabs = [...features.oddsTabs.map(({ title }) => title), 'Any dice'];
  // svelte-ignore state_referenced_locally
  let tab = $state((!dice && tabs[0]) || 'Any dice');
  const shown = $derived(features.oddsTabs.find(({ title }) => title === tab));
</script>

<Dialog title="Odds" size="large">
  <Tabs label="Odds of" {tabs} bind:value={tab}>
    {#if first && tab === tabs[0]}
      <first.default />
    {:else if shown}
      {#key shown}
        <Lazy load={shown.load}>
          {#snippet children({ default: Charts })}<Charts />{/snippet}
        </Lazy>
      {/key}
    {:else}
      <DiceOdds given={dice} />
    {/if}
  </Tabs>
  {#snippet footer()}
    <p class="hint row">
      <span class="key exact"></span> The exact chance, by this campaign’s rules
      <span class="key"></span> How its own rolls have fallen
    </p>
  {/snippet}
</Dialog>

<style>
  p {
    margin-right: auto;
  }

  .key {
    width: 12px;
    height: 12px;
    border: 1px solid var(--ink);
    border-radius: 3px;
  }

  .key:not(.exact) {
    margin-left: 14px;
  }

  .exact {
    border: 0;
    background: var(--accent);
  }
</style>
