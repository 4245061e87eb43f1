<!-- @component A thread that has a rank, with its boxes. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Snippet } from 'svelte';
  import { unlink } from '#shared/markdown/links.ts';
  import { capitalised } from '#shared/marks/words.ts';
  import type { RankedThread } from '#shared/systems/ironsworn/marking.ts';
  import { useCore } from '../../core/core.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import ProgressBoxes from '../common/ProgressBoxes.svelte';
  import { movesFor, nudgeProgress } from './progress.ts';

  const { thread, children }: { thread: RankedThread; children: Snippet } = $props();
  const core = useCore('commands', 'journal', 'ledger', 'pen', 'settings', 'stage', 'store');
  const { stage } = core;
  const name = $derived(unlink(thread.name));
  const { rolls } = $derived(movesFor(core, thread));

  function roll(anchor: HTMLElement): void {
    if (rolls.length > 1) stage.menu('Progress roll', anchor, rolls);
    else stage.attempt(() => rolls[0]?.run());
  }
</script>

<ProgressBoxes
  {name}
  ticks={thread.progress.ticks}
  note={capitalised(thread.progress.rank)}
  onstep={(step) => stage.attempt(() => nudgeProgress(core, thread, step))}
>
  {@render children()}
  {#snippet tools()}
    {#if rolls.length > 0}
      <IconButton icon={Dices} label="Progress roll on {name}" onclick={(event) => roll(event.currentTarget)} />
    {/if}
  {/snippet}
</ProgressBoxes>
