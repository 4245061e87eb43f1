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
    children?: Snippet;
  }

  const { title, add, empty, tools, children }: Props = $props();
</script>

<section aria-label={title}>
  <div class="head">
    <h2 class="caption">{title}</h2>
    {@render tools?.()}
    {#if add}<IconButton icon={Plus} label={add.label} onclick={(event) => add.run(event.currentTarget)} />{/if}
  </div>
  {#if empty}<p class="hint">{empty}</p>{/if}
  {@render children?.()}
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
</style>
