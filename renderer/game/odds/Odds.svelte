<script lang="ts">
  import { useCore } from '../../core/core.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import DiceOdds from './DiceOdds.svelte';

  type Props = { dice?: string };

  const { dice }: Props = $props();
  const { features, ledger } = useCore('features', 'ledger');
  const marks = ledger.counted().map(({ mark }) => mark);
  const tabs = [...features.oddsTabs.map(({ title }) => title), 'Any dice'];
  // svelte-ignore state_referenced_locally
  let tab = $state((!dice && tabs[0]) || 'Any dice');
  const shown = $derived(features.oddsTabs.find(({ title }) => title === tab));
</script>

<Dialog title="Odds" size="large">
  <Tabs label="Odds of" {tabs} bind:value={tab}>
    {#if shown}
      {#key shown}
        <Lazy load={shown.load}>
          {#snippet children({ default: Charts })}<Charts {marks} />{/snippet}
        </Lazy>
      {/key}
    {:else}
      <DiceOdds {marks} given={dice} />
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
