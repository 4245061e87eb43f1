<!-- @component The strip under a map: the slider that replays its story, and the zoom. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { useCore } from '../../core/core.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import { kindLabel } from '../../ui/page-kinds.ts';
  import type { ShownMap } from './shown-map.svelte.ts';

  const { map, scale, onzoom }: { map: ShownMap; scale: number; onzoom: (steps: number) => unknown } = $props();
  const { journal, ledger, moment } = useCore('journal', 'ledger', 'moment');

  const place = $derived(map.count > map.setUp ? map.whole[map.count - 1]?.place : undefined);
  const words = $derived.by(() => {
    const entry = map.isReplay ? place && ledger.directory.at(place.page) : moment.asOf;
    if (!entry) return map.isReplay ? 'Before play' : 'Now';
    const name = entry.number === null ? entry.name : kindLabel(entry);
    return map.isReplay ? name : `As of ${entry.number === null ? name : name.toLowerCase()}`;
  });
</script>

<div class="replay">
  {#if map.isReplay && place}
    <button class="link when" title="Go to its line" onclick={() => journal.open(place.page, place)}>{words}</button>
  {:else}
    <span class="when">{words}</span>
  {/if}
  <input
    type="range"
    aria-label="Replay the journey"
    aria-valuetext={words}
    min={map.setUp}
    max={map.whole.length}
    disabled={map.whole.length === map.setUp}
    value={map.count}
    oninput={({ currentTarget }) => (map.count = currentTarget.valueAsNumber)}
  />
  <IconButton icon={Minus} label="Zoom out" onclick={() => onzoom(-1)} />
  <span class="scale">{Math.round(scale * 100)}%</span>
  <IconButton icon={Plus} label="Zoom in" onclick={() => onzoom(1)} />
</div>

<style>
  .replay {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    height: 45px;
    padding: 0 14px 0 24px;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 12.5px;
    white-space: nowrap;
  }

  .when {
    width: 7.5em;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  input {
    flex: 1;
    min-width: 0;
    margin-right: 12px;
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
  }

  .scale {
    min-width: 2.8em;
    text-align: center;
  }
</style>
