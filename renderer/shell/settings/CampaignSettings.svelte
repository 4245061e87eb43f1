<script lang="ts">
  import { FRONT_PAGE } from '#shared/pages/paths.ts';
  import { useCore } from '../../core/core.ts';
  import Field from '../../ui/Field.svelte';
  import RealDice from './RealDice.svelte';
  import Switches from './Switches.svelte';

  const { folder, settings, stage, store } = useCore('folder', 'settings', 'stage', 'store');

  function rename(field: HTMLInputElement): void {
    stage.attempt(async () => {
      (await store.load(FRONT_PAGE)).setFrontMatter(['title'], field.value.trim() || undefined);
      field.value = settings.campaignName;
    });
  }
</script>

<div class="stack">
  <Field label="Name" hint="Kept in {folder}">
    <input class="prose" value={settings.campaignName} onchange={(event) => rename(event.currentTarget)} />
  </Field>
  <RealDice />
  <Switches />
</div>

<style>
  .stack {
    gap: 20px;
    max-width: 520px;
  }
</style>
