<script lang="ts">
  import { ironswornSettings } from '#shared/systems/ironsworn/settings.ts';
  import { useCore } from '../../core/core.ts';
  import Form from '../../ui/Form.svelte';
  import RegionChoice from './RegionChoice.svelte';

  const { settings } = useCore('settings');
  let { region } = $state(settings.of(ironswornSettings));
</script>

<Form title="Where in the Forge?" submit="Go there" onsubmit={() => settings.set(ironswornSettings, { region })}>
  <RegionChoice bind:value={region} />
  {#snippet footer()}<span class="hint">For sightings, missions, populations and settlements</span>{/snippet}
</Form>
