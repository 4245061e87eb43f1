<!-- @component A mark's picture by itself. `--picture-height` sizes it. -->
<script lang="ts">
  import { drawPicture } from '#shared/marks/drawing/mark.ts';
  import type { Picture } from '#shared/marks/kind.ts';

  const { picture }: { picture: Picture } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- The drawing escapes a player's words. -->
<span aria-hidden="true">{@html drawPicture(picture)}</span>

<style>
  span {
    display: flex;
    flex: none;
  }

  span > :global(*) {
    height: var(--picture-height);
  }
</style>
