<!-- @component Marks progress on a thread or a legacy, or clears some. -->
<script lang="ts">
  import { unlink } from '#shared/markdown/links.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { legacyMarks, legacyTicks, progressMarks, rankedThreads } from '#shared/systems/ironsworn/marking.ts';
  import type { IronMark } from '#shared/systems/ironsworn/play.ts';
  import type { Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
  import { progressWords, TICKS } from '#shared/systems/threads/rank.ts';
  import { useCore } from '../../core/core.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';

  const props: { rulebook: Rulebook; who: Owner | null } = $props();
  // svelte-ignore state_referenced_locally
  const { rulebook, who } = props;
  const { ledger, pen } = useCore('ledger', 'pen');
  const play = { games: ledger.games, state: pen.now() };

  const tracks: { name: string; ticks: number; unit: string; marks(count: number): IronMark[] }[] = [
    ...rankedThreads(play.state).map((thread) => ({
      name: unlink(thread.name),
      ticks: thread.progress.ticks,
      unit: 'Times',
      marks: (count: number) => progressMarks(thread, count * TICKS[thread.progress.rank]),
    })),
    ...rulebook.legacies.map((name) => ({
      name,
      ticks: legacyTicks(play, who, name),
      unit: 'Ticks',
      marks: (count: number) => legacyMarks(play, who, name, count),
    })),
  ];

  let track = $state.raw(tracks[0]);
  let count: number | null = $state(1);
  const marks = $derived(Number.isSafeInteger(count) ? (track?.marks(count ?? 0) ?? []) : []);
  const now = $derived(marks[0]?.kind === 'progress' ? marks[0].now : undefined);

  function send(): void {
    if (!count || !Number.isSafeInteger(count)) throw new Error('Type a whole number: 1 to mark, or -1 to clear.');
    if (marks.length === 0) throw new Error(`“${track?.name}” is already ${count > 0 ? 'full' : 'empty'}.`);
    pen.record(marks);
  }
</script>

<Form title="Mark progress" submit="Mark" onsubmit={send}>
  <select class="prose" aria-label="Thread or legacy" bind:value={track}>
    {#each tracks as each (each)}<option value={each}>{each.name} ({progressWords(each.ticks)})</option>{/each}
  </select>
  <Field label={track?.unit ?? 'Times'} inline><input type="number" bind:value={count} /></Field>
  {#snippet footer()}{#if now !== undefined}<span class="hint">To {progressWords(now)}</span>{/if}{/snippet}
</Form>
