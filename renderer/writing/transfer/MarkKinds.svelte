<!-- @component A tick for each kind of mark that the campaign has. `kinds` holds only where they differ from the style. -->
<script lang="ts">
  import { isUsual, kindsAmong } from '#shared/export/mark-kinds.ts';
  import type { ExportOptions } from '#shared/export/options.ts';
  import { useCore } from '../../core/core.ts';
  import Tick from '../../ui/Tick.svelte';

  let { style, kinds = $bindable() }: Pick<ExportOptions, 'style' | 'kinds'> = $props();
  const { ledger } = useCore('ledger');
  const used = $derived(kindsAmong(ledger.counted().map(({ mark }) => mark)));

  function choose(name: string, wanted: boolean, usual: boolean): void {
    const others = Object.entries(kinds).filter(([other]) => other !== name);
    kinds = Object.fromEntries(wanted === usual ? others : [...others, [name, wanted]]);
  }
</script>

{#if used.length > 0}
  <div role="group" aria-label="Kinds of mark">
    <span class="caption">Kinds of mark</span>
    {#each used as { name, sample } (name)}
      {const usual = $derived(isUsual(style, sample))}
      <Tick label={name} bind:checked={() => kinds[name] ?? usual, (wanted) => choose(name, wanted, usual)} />
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 7px;
  }

  .caption {
    grid-column: 1 / -1;
  }
</style>
