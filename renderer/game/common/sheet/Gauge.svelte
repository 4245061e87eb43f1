<!-- @component A track or an item: a bar if it has a top, its figure, and a − and a + that change it. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Row } from '#shared/systems/sheets/sheet.ts';
  import { figure } from '#shared/text/figures.ts';
  import { useCore } from '../../../core/core.ts';
  import IconButton from '../../../ui/IconButton.svelte';
  import { nudgeTrack } from './row-acts.ts';

  interface Props {
    row: Row;
    /** What its buttons call it. */
    label?: string;
    /** A party member's bar turns red when it is low, and a foe's is grey. */
    side?: 'party' | 'foes';
  }

  const LOW = 1 / 3;
  /** Svelte would trim these spaces if they stood in the markup. */
  const OF = ' of ';

  const { row, label = row.name, side }: Props = $props();
  const core = useCore('commands', 'journal', 'ledger', 'panes', 'pen', 'stage', 'store');
  const { min = 0, max, place } = $derived(row);
  const value = $derived(typeof row.value === 'number' ? row.value : undefined);
  const along = (to: number): number => Math.max(0, Math.min(1, (to - min) / ((max ?? min) - min || 1)));
  /** It is filled from 0, so to the left for what has gone below that. */
  const [from, to] = $derived([along(Math.min(0, value ?? 0)), along(Math.max(0, value ?? 0))]);
  const isLow = $derived((value ?? 0) < 0 || (side === 'party' && to <= LOW));

  const follow = (): unknown => (place ? core.panes.go(place) : core.commands.run('track.change', row));
</script>

<span class="gauge">
  {#if max !== undefined}
    <span class={['bar', side, { low: isLow }]} aria-hidden="true">
      <span style:left="{from * 100}%" style:width="{(to - from) * 100}%"></span>
    </span>
  {/if}
  {#if value !== undefined}
    <span class="steps">
      <IconButton icon={Minus} label="One less {label}" onclick={() => nudgeTrack(core, row, -1)} />
      <IconButton icon={Plus} label="One more {label}" onclick={() => nudgeTrack(core, row, 1)} />
    </span>
  {/if}
  <button class="value" title={place ? 'Go to its line' : 'Change it'} onclick={follow}>
    {value === undefined ? '?' : figure(value)}{#if max !== undefined}<span class="of">{OF}</span>{figure(max)}{/if}
  </button>
</span>

<style>
  .gauge {
    display: grid;
    flex: none;
    grid-template-columns: 70px minmax(62px, auto);
    align-items: center;
  }

  .bar,
  .steps {
    grid-area: 1 / 1;
  }

  .bar {
    position: relative;
    height: 6px;
    border-radius: 3px;
    background: var(--line);
  }

  .bar span {
    position: absolute;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 0.15s;
  }

  .foes span {
    background: var(--muted);
  }

  .low span {
    background: var(--no);
  }

  /* The buttons take the bar's place while the row is pointed at or has the keyboard. */
  .steps {
    z-index: 1;
    display: flex;
    justify-content: space-evenly;
    border-radius: 6px;
    background: var(--panel);
    opacity: 0;
  }

  :global(li:hover) > .gauge > .steps,
  .steps:focus-within {
    opacity: 1;
  }

  @media (hover: none) {
    .steps {
      opacity: 1;
    }
  }

  .value {
    grid-area: 1 / 2;
    min-height: 24px;
    padding-left: 6px;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  .value:hover {
    color: var(--accent);
  }

  .of {
    color: var(--muted);
  }
</style>
