<!-- @component Where in the Forge the story is. -->
<script lang="ts">
  import { REGIONS, type Region } from '#shared/systems/ironsworn/settings.ts';
  import Choice from '../../ui/Choice.svelte';

  let { value = $bindable() }: { value: Region } = $props();
  const options = REGIONS.map((region) => ({ value: region, label: region }));
</script>

<Choice label="Region" labelled {options} bind:value />
