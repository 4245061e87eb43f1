<!-- @component The strip above a map: its tools, their options and its menu, in one row so that the map stays put. -->
<script lang="ts" module>
  import type { MapSettings } from '#shared/systems/maps/rules/settings.ts';
  import type { Tool } from './hand.svelte.ts';

  export function toolsOf({ grid, veil }: MapSettings): Tool[] {
    return ['Travel', 'Pin', ...(grid ? (['Terrain'] as const) : []), ...(veil ? (['Veil'] as const) : [])];
  }
</script>

<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { terrainCalled, terrainsFor } from '#shared/systems/maps/terrains.ts';
  import { useCore } from '../../core/core.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dots from '../../ui/Dots.svelte';
  import type { MenuItem } from '../../ui/stage.svelte.ts';
  import Tick from '../../ui/Tick.svelte';
  import type { Hand } from './hand.svelte.ts';
  import type { MapActs } from './map-acts.svelte.ts';
  import type { ShownMap } from './shown-map.svelte.ts';

  const { map, acts, hand, onchosen }: { map: ShownMap; acts: MapActs; hand: Hand; onchosen: () => void } = $props();
  const { stage } = useCore('stage');
  const pane = usePane();
  const brush = $derived(
    hand.tool === 'Veil'
      ? hand.lifts
        ? 'Reveal'
        : 'Veil again'
      : hand.tool === 'Terrain' && (hand.terrain ?? 'Clear'),
  );

  function chooseBrush(anchor: HTMLElement): void {
    const item = (title: string, choose: () => unknown): MenuItem => ({ title, run: () => (choose(), onchosen()) });
    if (hand.tool === 'Veil') {
      const brushes = [item('Reveal', () => (hand.lifts = true)), item('Veil again', () => (hand.lifts = false))];
      return stage.menu('Brush', anchor, brushes);
    }
    const terrains = terrainsFor(map.settings, map.scene.terrain.values());
    const brushes = terrains.map(({ name }) => item(name, () => (hand.terrain = name)));
    stage.menu('Brush', anchor, brushes, [item('Clear', () => (hand.terrain = null))]);
  }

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
<div class="tools row" {onclick}>
  <Choice
    label="Tool"
    options={toolsOf(map.settings).map((tool) => ({ value: tool, label: tool }))}
    value={hand.tool}
    onchange={(tool) => hand.take(tool)}
  />
  {#if brush}
    <button
      class="button small brush"
      aria-label="Brush: {brush}"
      aria-haspopup="menu"
      onclick={(event) => chooseBrush(event.currentTarget)}
    >
      {#if hand.tool === 'Terrain' && hand.terrain}
        <span class="swatch" style:background={terrainCalled(hand.terrain, map.settings).colour}></span>
      {/if}
      {brush}
      <ChevronDown size={13} />
    </button>
  {/if}
  {#if hand.tool !== 'Travel'}
    <span title="Writes on the map’s own page, as how it always was. Otherwise a change is written in the story.">
      <Tick label="Before play" bind:checked={acts.isBeforePlay} />
    </span>
  {/if}
  <button class="menu" aria-label="Map menu" aria-haspopup="menu" onclick={(event) => openMenu(event.currentTarget)}>
    <Dots size={15} />
  </button>
</div>

<style>
  .tools {
    position: relative;
    flex-wrap: wrap;
    gap: 6px 8px;
    padding: 9px 40px 9px 24px;
    border-bottom: 1px solid var(--line);
    font-size: 13px;
  }

  .brush {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .menu {
    position: absolute;
    top: 10px;
    right: 14px;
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
    width: 10px;
    height: 10px;
    border-radius: 50%;
  }
</style>
