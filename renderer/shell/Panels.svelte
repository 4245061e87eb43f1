<!-- @component The features' panels for one place. One that fails takes nothing else with it. -->
<script lang="ts">
  import type { PanelPlace } from '../campaign/feature.ts';
  import { usePlay } from '../campaign/play.ts';

  const { place }: { place: PanelPlace } = $props();
  const { commands } = usePlay();
</script>

{#each commands.panels(place) as panel (panel)}
  <svelte:boundary onerror={(error) => reportError(error)}>
    <panel.component />
    {#snippet failed(_error, reset)}
      <p class="error">This part could not be drawn. <button class="link" onclick={reset}>Try again</button></p>
    {/snippet}
  </svelte:boundary>
{/each}
