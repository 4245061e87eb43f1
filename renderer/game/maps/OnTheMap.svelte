<!-- @component Under a page's title: where it is pinned. On a map's own text, the way back to the map. -->
<script lang="ts">
  import { pinsOf } from '#shared/systems/maps/pins.ts';
  import { readCell } from '#shared/systems/maps/rules/spots.ts';
  import { logOf } from '#shared/systems/maps/state.ts';
  import { useCore } from '../../core/core.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import { useMapOpener } from './opener.svelte.ts';

  const { ledger, moment } = useCore('ledger', 'moment');
  const pane = usePane();
  const opener = useMapOpener();

  const places = $derived.by(() => {
    const { page } = pane;
    if (!page || page.kind === 'entry' || !ledger.isWhole) return [];
    const { directory } = ledger;
    return [...moment.state.maps.keys()].flatMap((path) => {
      const pins = [...pinsOf(logOf(moment.state, path), directory).values()];
      const pin = pins.find((each) => each.page?.path === page.path);
      return pin ? { path, name: directory.at(path)?.name, at: pin.at } : [];
    });
  });
</script>

{#if places.length > 0 || pane.page?.kind === 'map'}
  <p class="row">
    {#if pane.page?.kind === 'map'}
      <button class="button small" onclick={() => pane.path && opener.open(pane.path)}>Show the map</button>
    {/if}
    {#each places as { path, name, at } (path)}
      <button class="link" onclick={() => opener.open(path, at)}>On {name}{readCell(at) ? `, at ${at}` : ''}</button>
    {/each}
  </p>
{/if}

<style>
  p {
    column-gap: 16px;
    margin: -4px 0 14px;
    font-size: 13px;
  }
</style>
