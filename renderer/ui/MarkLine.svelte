<!-- @component A mark as it looks on the page, for a list or a form. -->
<script lang="ts">
  import { drawRow, rowClass } from '#shared/marks/drawing/mark.ts';
  import type { Shown } from '#shared/marks/kind.ts';

  /** `owner` is the mark's own. */
  const { shown, owner }: { shown: Shown; owner?: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- The drawing escapes a player's words. -->
<span class={rowClass(shown)}>{@html drawRow([{ ...shown, owner: owner && `[[${owner}]]` }])}</span>

<style>
  span {
    display: block;
    font-family: var(--prose);
    font-size: 1.25em;
  }
</style>
