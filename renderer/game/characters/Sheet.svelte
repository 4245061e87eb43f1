<!-- @component A character's present sheet, above the text of their page. A note has one once it has anything on it. -->
<script lang="ts">
  import { useCore } from '../../core/core.ts';
  import { usePane } from '../../core/panes/pane.svelte.ts';
  import Dots from '../../ui/Dots.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { useCast } from '../common/sheet/cast.svelte.ts';
  import Holdings from './Holdings.svelte';
  import { additions, hasSheet, itemsOf } from './parts.ts';
  import Portrait from './Portrait.svelte';

  const cast = useCast();
  const pane = usePane();
  const { features, ledger, stage } = useCore('features', 'ledger', 'stage');
  const parts = $derived(features.sheetParts);

  const isCharacter = $derived(pane.page?.kind === 'character');
  const owner = $derived(
    isCharacter || (pane.page?.kind === 'note' && hasSheet(parts, pane.page)) ? pane.page : undefined,
  );
</script>

{#if owner && parts.length > 0 && ledger.isWhole && !pane.fault}
  {const acts = $derived(itemsOf(parts, 'acts', owner))}
  {const more = $derived(additions(parts, owner, 'moreAdditions'))}
  <section class="standing" aria-label="Sheet">
    {#if isCharacter}<Portrait {owner} />{/if}
    <div class="stack">
      {#each parts as part (part)}{#if part.heading}<part.heading {owner} />{/if}{/each}
      {#if hasSheet(parts, owner)}
        <Holdings {owner} isOnPage />
      {:else}
        <p class="hint">Nothing is on this sheet yet. {parts.map(({ hint }) => hint).join(' ')}</p>
      {/if}
      <div class="row tools">
        {#each additions(parts, owner) as { title, run } (title)}<button class="link" onclick={run}>
            {title}
          </button>{/each}
        {#if more.length > 0}
          <button class="link" aria-haspopup="menu" onclick={(event) => stage.menu('Add', event.currentTarget, more)}>
            Add more…
          </button>
        {/if}
        {#each itemsOf(parts, 'views', owner) as { title, run } (title)}
          <button class="link" onclick={() => stage.attempt(run)}>{title}</button>
        {/each}
        {#if isCharacter}
          {#if !cast.hasDeparted(owner.path) && cast.active?.path !== owner.path}
            <button class="link" onclick={() => cast.activate(owner)}>Play</button>
          {/if}
          {#if acts.length > 0}
            <IconButton
              icon={Dots}
              label="Death, successor, another campaign"
              aria-haspopup="menu"
              onclick={(event) => stage.menu(owner.name, event.currentTarget, acts)}
            />
          {/if}
        {/if}
      </div>
    </div>
  </section>
{/if}

<style>
  section {
    display: flex;
    gap: 18px;
    font: 14px/1.45 var(--controls);
  }

  .stack {
    flex: 1;
    min-width: 0;
  }

  .tools {
    gap: 2px 12px;
    margin-top: auto;
    font-size: 13px;
  }

  .tools .link {
    min-height: 24px;
  }
</style>
