<!-- @component A field for a line of the player's words. As on the page, its links are drawn until the cursor is there. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { unlink } from '#shared/markdown/links.ts';
  import Words from './Words.svelte';

  let { value = $bindable(), ...attributes }: HTMLInputAttributes & { value: string } = $props();
  const hasLinks = $derived(unlink(value) !== value);
</script>

<span class={['frame', { hasLinks }]}>
  <input class="prose" autocomplete="off" {...attributes} bind:value />
  {#if hasLinks}<span class="prose drawn one-line" aria-hidden="true"><Words text={value} /></span>{/if}
</span>

<style>
  .frame {
    display: grid;
    flex: auto;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    min-width: 0;
  }

  input,
  .drawn {
    grid-area: 1 / 1;
  }

  .hasLinks input:not(:focus) {
    color: transparent;
  }

  .drawn {
    padding-inline: 10px;
    pointer-events: none;
  }

  input:focus + .drawn {
    display: none;
  }
</style>
