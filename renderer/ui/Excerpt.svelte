<!-- @component Some words of a page, with those that were looked for marked. -->
<script lang="ts">
  import type { Excerpt } from '#shared/search/excerpt.ts';

  const { excerpt }: { excerpt: Excerpt } = $props();
</script>

{#each excerpt as { text, marked }, index (index)}{#if marked}<mark>{text}</mark>{:else}{text}{/if}{/each}

<style>
  mark {
    border-radius: 3px;
    background: var(--wash);
    color: var(--ink);
    font-weight: 650;
  }
</style>
