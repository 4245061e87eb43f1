<!-- @component The outcomes of a roll as one bar, each as wide as it is likely. -->
<script lang="ts">
  import type { Bar } from '../common/charts/BarChart.svelte';

  /** Outcomes of one colour are told apart by these. */
  const SHADES = [1, 0.65, 0.35];

  const { bars }: { bars: readonly Bar[] } = $props();
</script>

<!-- The same figures are given in words below it. -->
<div aria-hidden="true">
  {#each bars as { label, chance, tone }, index (label)}
    {const alike = $derived(bars.slice(0, index).filter((bar) => bar.tone === tone).length)}
    {#if chance > 0}<span
        class={tone}
        style:flex-grow={chance * 100}
        style:opacity={SHADES[alike % SHADES.length]}
        title={label}
      ></span>{/if}
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 2px;
    height: 8px;
  }

  span {
    min-width: 3px;
    border-radius: 4px;
    background: var(--accent);
    transition: flex-grow 120ms;
  }

  .yes {
    background: var(--yes);
  }

  .no {
    background: var(--no);
  }
</style>
