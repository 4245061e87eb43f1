<!-- @component The list of a form's combobox: each item's name, with a hint at its right. A click also sends the form. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import type { Combobox } from './combobox.svelte.ts';

  interface Props {
    box: Combobox<Item>;
    label: string;
    items: readonly Item[];
    nameOf: (item: Item) => string;
    hintOf: (item: Item) => string;
    /** How many show without scrolling. */
    rows?: number;
    /** What is said when there is none. */
    children: Snippet;
  }

  const { box, label, items, nameOf, hintOf, rows = 4, children }: Props = $props();
</script>

<div {...box.list} class="found" style:--rows={rows} aria-label={label} hidden={items.length === 0}>
  {#each items as item, index (item)}
    <button {...box.option(index)}>
      <span class="name">{nameOf(item)}</span>
      <span class="hint">{hintOf(item)}</span>
    </button>
  {/each}
</div>
{#if items.length === 0}<p class="found hint" style:--rows={rows}>{@render children()}</p>{/if}

<style>
  .found {
    overflow-y: auto;
    height: calc(var(--rows) * 30px);
    margin-block: -4px;
  }

  [role='option'] {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 16px;
    width: 100%;
    padding: 5px 9px;
    border-radius: 6px;
    white-space: nowrap;
  }

  [role='option']:hover {
    background: var(--hover);
  }

  [role='option'][aria-selected='true'] {
    background: var(--wash);
    color: var(--accent);
    font-weight: 600;
  }

  .hint {
    font-weight: 400;
  }

  [role='option'] span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
