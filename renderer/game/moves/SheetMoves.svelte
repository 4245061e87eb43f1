<!-- @component The moves on a character's sheet, each a button. A long list is folded, by its groups. -->
<script lang="ts">
  import type { Owner } from '#shared/pages/directory.ts';
  import { useCore } from '../../core/core.ts';
  import { firstSentence, type Listed } from './listed.ts';
  import { useMoves } from './moves.svelte.ts';

  const MOST_UNFOLDED = 12;

  const { owner }: { owner: Owner | null } = $props();
  const { stage } = useCore('stage');
  const moves = useMoves();
  const groups = $derived([...new Set(moves.personal.map(({ group }) => group))]);
  let isOpen = $state(false);

  const open = (listed: Listed): void =>
    stage.attempt(() => stage.at('end', () => moves.act((acts) => acts.open(listed, { who: owner }))));
</script>

{#snippet buttons(all: readonly Listed[])}
  {#each all as listed (listed.id)}
    <button class="button small" title={firstSentence(listed.move)} onclick={() => open(listed)}>{listed.title}</button>
  {/each}
{/snippet}

{#if owner?.kind === 'character' && moves.personal.length > 0}
  <ul class="unlisted" aria-label="Moves">
    {#if moves.personal.length <= MOST_UNFOLDED}
      <li class="run">{@render buttons(moves.personal)}</li>
    {:else}
      <li>
        <details bind:open={isOpen}>
          <summary>{moves.personal.length} moves</summary>
          {#each isOpen ? groups : [] as title (title)}
            <p class="caption">{title}</p>
            <div class="run">{@render buttons(moves.personal.filter(({ group }) => group === title))}</div>
          {/each}
        </details>
      </li>
    {/if}
  </ul>
{/if}

<style>
  .run {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }

  button {
    background: none;
    white-space: normal;
  }

  summary {
    padding-block: 3px;
  }

  .caption {
    margin-block: 8px 4px;
  }
</style>
