<!-- @component The strip above a map: its tools, what the one in hand does, and the map's menu. -->
<script lang="ts" module>
  import type { MapSettings } from '#shared/systems/maps/rules/settings.ts';
  import type { Tool } from './hand.svelte.ts';

  export function toolsOf({ grid, veil }: MapSettings): Tool[] {
    return ['Travel', 'Pin', ...(grid ? (['Terrain'] as const) : []), ...(veil ? (['Veil'] as const) : [])];
  }
</script>

<script lang="ts">
  import { unlink } from '#shared/markdown/links.ts';
  import { terrainsFor } from '#shared/systems/maps/terrains.ts';
  import { useCore } from '../../core/core.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dots from '../../ui/Dots.svelte';
  import { KEY_HINTS } from './directions.ts';
  import type { Hand } from './hand.svelte.ts';
  import type { MapActs } from './map-acts.svelte.ts';
  import type { ShownMap } from './shown-map.svelte.ts';

  const WHEN = [
    { value: true, label: 'Before play' },
    { value: false, label: 'Now, in the story' },
  ];
  const VEIL = [
    { value: true, label: 'Reveal' },
    { value: false, label: 'Veil again' },
  ];

  const { map, acts, hand, onchosen }: { map: ShownMap; acts: MapActs; hand: Hand; onchosen: () => void } = $props();
  const { stage } = useCore('stage');
  const pane = usePane();
  const terrains = $derived(hand.tool === 'Terrain' ? terrainsFor(map.settings, map.scene.terrain.values()) : []);

  const hint = $derived.by(() => {
    const { held, tool } = hand;
    if (held)
      return `Choose ${held.to === 'move' ? 'the new place of' : 'the pin to join to'} ${unlink(held.pin.name)}`;
    if (tool === 'Pin') return 'Click where a pin goes';
    if (tool !== 'Travel') return 'Drag; Shift paints wide';
    if (map.scene.trail.length === 0) return 'Click to place the party';
    return `Click, or ${KEY_HINTS[map.settings.grid ?? 'square']}`;
  });

  function openMenu(anchor: HTMLElement): void {
    stage.menu('The map', anchor, [
      { title: 'Map settings…', run: () => acts.openSettings() },
      { title: 'Show its text', run: () => pane.open(map.path, 'end') },
    ]);
  }

  /** After a click, the keys work the map again. A control that is worked by the keyboard keeps it. */
  const onclick = ({ detail, target }: MouseEvent): unknown =>
    detail > 0 && !(target as Element).closest('[aria-haspopup]') && onchosen();
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions -->
<div class="tools" {onclick}>
  <div class="row">
    <Choice
      label="Tool"
      options={toolsOf(map.settings).map((tool) => ({ value: tool, label: tool }))}
      value={hand.tool}
      onchange={(tool) => hand.take(tool)}
    />
    <span class="hint" id="map-keys" role="status">{hint}</span>
    <button class="menu" aria-label="Map menu" aria-haspopup="menu" onclick={(event) => openMenu(event.currentTarget)}>
      <Dots size={15} />
    </button>
  </div>
  {#if hand.tool === 'Terrain'}
    <div class="row" role="group" aria-label="Terrain">
      {#each [...terrains, null] as terrain (terrain?.name)}
        {const name = $derived(terrain?.name ?? null)}
        <button class="button small" aria-pressed={hand.terrain === name} onclick={() => (hand.terrain = name)}>
          {#if terrain}<span class="swatch" style:background={terrain.colour}></span>{/if}{name ?? 'Clear'}
        </button>
      {/each}
    </div>
  {/if}
  {#if hand.tool !== 'Travel'}
    <div class="row">
      {#if hand.tool === 'Veil'}<Choice label="Brush" options={VEIL} bind:value={hand.lifts} />{/if}
      <Choice label="Written" labelled options={WHEN} bind:value={acts.isBeforePlay} />
    </div>
  {/if}
</div>

<style>
  .tools {
    display: grid;
    gap: 8px;
    padding: 9px 14px 9px 24px;
    border-bottom: 1px solid var(--line);
    font-size: 13px;
  }

  .row {
    flex-wrap: wrap;
    gap: 6px 12px;
  }

  [role='group'] {
    gap: 5px;
  }

  .hint {
    flex: 1 1 8em;
  }

  .menu {
    display: grid;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: 6px;
    color: var(--muted);
  }

  .menu:hover {
    background: var(--hover);
  }

  .swatch {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 5px;
    border-radius: 50%;
  }
</style>
