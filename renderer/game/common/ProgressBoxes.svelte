<!-- @component Ten boxes of four ticks, as a button that marks them. Its tools lie over the end of the line above. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import type { Snippet } from 'svelte';
  import { BOXES, progressWords, TICKS_A_BOX } from '#shared/systems/threads/rank.ts';
  import IconButton from '../../ui/IconButton.svelte';

  interface Props {
    name: string;
    ticks: number;
    /** At the right of its name: a rank, say. */
    note: string;
    onstep: (step: 1 | -1) => unknown;
    /** Its name, as a control. */
    children: Snippet;
    tools?: Snippet;
  }

  const { name, ticks, note, onstep, children, tools }: Props = $props();

  const STEP = 27;
  const STROKES = ['M17 7 7 17', 'M7 7 17 17', 'M5 12h14', 'M12 5v14'];
  const strokesIn = (box: number): string => STROKES.slice(0, Math.max(0, ticks - box * TICKS_A_BOX)).join('');
</script>

<div class="progress">
  <div class="line">
    {@render children()}
    <span class="end">
      <span class="note">{note}</span>
      <span class="tools">
        <IconButton icon={Minus} label="Clear progress on {name}" disabled={ticks === 0} onclick={() => onstep(-1)} />
        {@render tools?.()}
      </span>
    </span>
  </div>
  <button
    class="boxes"
    aria-label="Mark progress on {name}, now {progressWords(ticks)}"
    title="Mark progress"
    onclick={() => onstep(1)}
  >
    <svg viewBox="0 0 {BOXES * STEP - 3} 24" aria-hidden="true">
      {#each { length: BOXES }, box (box)}
        <g transform="translate({box * STEP})">
          <rect x="0.5" y="0.5" width="23" height="23" rx="4" />
          <path d={strokesIn(box)} />
        </g>
      {/each}
    </svg>
  </button>
</div>

<style>
  .progress {
    flex: 1;
    min-width: 0;
    max-width: 340px;
    padding-bottom: 6px;
  }

  .line {
    display: flex;
    align-items: end;
    gap: 4px;
  }

  .end {
    display: grid;
    flex: none;
    place-items: center end;
    margin-block: 1px;
    margin-left: auto;
  }

  .end > * {
    grid-area: 1 / 1;
  }

  .note {
    color: var(--muted);
    font-size: 12px;
  }

  .tools {
    display: flex;
    opacity: 0;
  }

  .progress:hover .tools,
  .tools:focus-within {
    opacity: 1;
  }

  .progress:hover .note,
  .end:focus-within .note {
    visibility: hidden;
  }

  .boxes {
    display: block;
    width: 100%;
    min-height: 24px;
    border-radius: 4px;
  }

  svg {
    display: block;
  }

  rect {
    fill: var(--paper);
    stroke: var(--line);
  }

  .boxes:hover rect {
    stroke: var(--accent);
  }

  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linecap: round;
  }
</style>
