<!-- @component Every mark of a skill, newest first and a page at a time, each leading to its line. -->
<script lang="ts">
  import { showMark } from '#shared/game/marks.ts';
  import type { Moment } from '#shared/systems/skills/record.ts';
  import { figure } from '#shared/text/figures.ts';
  import Choice from '../../../ui/Choice.svelte';
  import RecordLine from '../../common/record/RecordLine.svelte';

  const PAGE = 40;
  const FILTERS = [
    { value: 'all', label: 'Everything' },
    { value: 'check', label: 'Checks' },
    { value: 'xp', label: 'Awards' },
  ];

  const { moments }: { moments: readonly Moment[] } = $props();

  let filter = $state('all');
  let wanted: number | null = $state(1);
  const listed = $derived(moments.filter(({ mark }) => filter === 'all' || mark.kind === filter).reverse());
  const pages = $derived(Math.ceil(listed.length / PAGE));
  const page = $derived(Math.max(1, Math.min(pages, Math.floor(wanted ?? 1))));
</script>

<div class="row controls">
  <Choice label="Show" options={FILTERS} bind:value={filter} onchange={() => (wanted = 1)} />
  {#if pages > 1}
    <div class="row">
      <button class="button small" disabled={page === 1} onclick={() => (wanted = page - 1)}>Newer</button>
      <input type="number" aria-label="Page of the record" min="1" max={pages} bind:value={wanted} />
      <span class="hint">of {figure(pages)}</span>
      <button class="button small" disabled={page === pages} onclick={() => (wanted = page + 1)}>Older</button>
    </div>
  {/if}
</div>
<ol class="unlisted" aria-label="Checks and awards">
  {#each listed.slice((page - 1) * PAGE, page * PAGE) as moment (moment)}
    <RecordLine place={moment} shown={{ ...showMark(moment.mark), subject: '' }} />
  {/each}
</ol>

<style>
  .controls {
    justify-content: space-between;
  }

  input {
    padding-block: 2px;
  }
</style>
