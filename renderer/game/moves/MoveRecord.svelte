<!-- @component Every move that a character has made: how each has come out, and the latest of them line by line. -->
<script lang="ts">
  import type { CountedMark } from '#shared/game/ledger.ts';
  import { showMark } from '#shared/game/marks.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { counted, figure } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import RecordHeading from '../common/record/RecordHeading.svelte';
  import RecordLine from '../common/record/RecordLine.svelte';

  const PAGE = 40;

  const { owner }: { owner: Owner } = $props();
  const { ledger } = useCore('ledger');

  const byMove = $derived.by(() => {
    const all = new Map<string, CountedMark[]>();
    for (const each of ledger.countedOf('move')) {
      const { mark } = each;
      if (mark.kind !== 'move' || each.owner?.path !== owner.path) continue;
      if (!all.get(mark.move)?.push(each)) all.set(mark.move, [each]);
    }
    return new Map([...all].sort(([, one], [, other]) => other.length - one.length));
  });
  let name = $derived([...byMove.keys()][0] ?? '');
  let shown = $state(PAGE);
  const made = $derived(byMove.get(name) ?? []);
  const tally = $derived.by(() => {
    const times = new Map<string, number>();
    for (const { mark } of made)
      if (mark.kind === 'move' && mark.result) times.set(mark.result, (times.get(mark.result) ?? 0) + 1);
    return [...times].map(([result, count]) => `${result} ×${figure(count)}`);
  });
</script>

<Dialog title="The moves of {owner.name}" size={byMove.size > 0 ? 'large' : 'small'}>
  {#if byMove.size > 0}
    <Tabs label="Moves" tabs={[...byMove.keys()]} vertical bind:value={name}>
      <div class="stack">
        <RecordHeading {name} standing={[counted(made.length, 'time'), ...tally].join(' · ')} />
        <ol class="unlisted" aria-label="Line by line">
          {#each made.slice(-shown).reverse() as each (each)}
            <RecordLine place={each} shown={showMark(each.mark)} />
          {/each}
        </ol>
        {#if made.length > shown}<p><button class="button small" onclick={() => (shown += PAGE)}>Older</button></p>{/if}
      </div>
    </Tabs>
  {:else}
    <p>No move has been made yet. Every one will be listed here.</p>
  {/if}
</Dialog>
