<!-- @component What a search of the manual has found. -->
<script lang="ts">
  import type { Combobox } from '../../ui/combobox.svelte.ts';
  import Excerpt from '../../ui/Excerpt.svelte';
  import type { Hit } from './search.ts';

  const { box, hits }: { box: Combobox<Hit>; hits: readonly Hit[] } = $props();
</script>

<p class={hits.length > 0 ? 'unseen' : 'hint'} role="status">
  {hits.length > 0 ? `${hits.length} found` : 'Nothing in the manual has all of these words. Try fewer.'}
</p>
<div {...box.list} aria-label="Found in the manual" hidden={hits.length === 0}>
  {#each hits as hit, index (hit)}
    <div {...box.option(index)}>
      <strong>{hit.heading ?? hit.page}</strong>
      {#if hit.heading}<span class="hint">{hit.page}</span>{/if}
      <p class="words"><Excerpt excerpt={hit.excerpt} /></p>
    </div>
  {/each}
</div>

<style>
  [role='status'] {
    padding-inline: 10px;
  }

  [role='listbox'] {
    overflow-y: auto;
  }

  [role='option'] {
    padding: 7px 10px;
    border-radius: 6px;
    cursor: pointer;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--panel);
    box-shadow: inset 2px 0 var(--accent);
  }

  strong {
    margin-right: 4px;
    font-weight: 600;
  }

  .words {
    max-height: 4lh;
    overflow: hidden;
    color: var(--muted);
    font-size: 12.5px;
    overflow-wrap: anywhere;
  }
</style>
