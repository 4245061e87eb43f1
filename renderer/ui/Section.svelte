<!-- @component A titled part of a side panel, with an optional plus and a line that says what it is for while empty. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    add?: { label: string; run: (button: HTMLElement) => unknown };
    /** Shown when given. */
    empty?: string | false;
    /** More controls beside the title. */
    tools?: Snippet;
    /** Bind it, and a click on the title folds the section. */
    folded?: boolean;
    children?: Snippet;
  }

  let { title, add, empty, tools, folded = $bindable(), children }: Props = $props();
</script>

<section aria-label={title}>
  <div class="head">
    <h2 class="caption">
      {#if folded !== undefined}
        <button aria-expanded={!folded} onclick={() => (folded = !folded)}>{title}</button>
      {:else}
        {title}
      {/if}
    </h2>
    {@render tools?.()}
    {#if add}<IconButton icon={Plus} label={add.label} onclick={(event) => add.run(event.currentTarget)} />{/if}
  </div>
  {#if !folded}
    {#if empty}<p class="hint">{empty}</p>{/if}
    {@render children?.()}
  {/if}
</section>

<style>
  .head {
    display: flex;
    align-items: center;
    min-height: 24px;
    margin: 0 -4px 3px 0;
  }

  h2 {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  button {
    min-height: 24px;
    outline-offset: -2px;
    letter-spacing: inherit;
    text-transform: inherit;
  }

  button::after {
    padding-inline: 5px;
    font-size: 16px;
    line-height: 0;
    content: '▾' / '';
    opacity: 0;
  }

  button[aria-expanded='false']::after {
    content: '▸' / '';
  }

  button:is(:hover, :focus-visible, [aria-expanded='false'])::after {
    opacity: 1;
  }
</style>
