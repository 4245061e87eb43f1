<!-- @component Every move that a character has made: how each has come out, and the latest of them line by line. -->
<script lang="ts">
  import type { CountedMark } from '#shared/game/ledger.ts';
  import { showMark } from '#shared/game/marks.ts';
  import type { Place } from '#shared/marks/kind.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { counted, figure } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import MarkLine from '../../ui/MarkLine.svelte';
  import Tabs from '../../ui/Tabs.svelte';

  const PAGE = 40;

  const { owner }: { owner: Owner } = $props();
  const { ledger, panes, stage } = useCore('ledger', 'panes', 'stage');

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

  function go(place: Place): void {
    stage.closeDialog();
    void panes.go(place);
  }
</script>

<Dialog title="The moves of {owner.name}" size={byMove.size > 0 ? 'large' : 'small'}>
  {#if byMove.size > 0}
    <Tabs label="Moves" tabs={[...byMove.keys()]} vertical bind:value={name}>
      <div class="stack">
        <h3 tabindex="-1" data-first>
          {name} <span class="hint">{[counted(made.length, 'time'), ...tally].join(' · ')}</span>
        </h3>
        <ol class="unlisted" aria-label="Line by line">
          {#each made.slice(-shown).reverse() as each (each)}
            <li>
              <button onclick={() => go(each)}>
                <span class="hint where">{ledger.directory.at(each.page)?.name}</span>
                <MarkLine shown={showMark(each.mark)} />
              </button>
            </li>
          {/each}
        </ol>
        {#if made.length > shown}<p><button class="button small" onclick={() => (shown += PAGE)}>Older</button></p>{/if}
      </div>
    </Tabs>
  {:else}
    <p>No move has been made yet. Every one will be listed here.</p>
  {/if}
</Dialog>

<style>
  h3 {
    outline: none;
    font: 600 20px var(--prose);
  }

  h3 .hint {
    margin-left: 6px;
    font: 13px var(--controls);
  }

  li button {
    display: grid;
    grid-template-columns: 9em minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    width: 100%;
    margin-bottom: 3px;
  }

  li button:hover .where {
    color: var(--accent);
  }

  .where {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
