<!-- @component Holds the place of a promotion's card, which is loaded when the first one comes. -->
<script lang="ts">
  import { useCast } from './cast.svelte.ts';

  const cast = useCast();
</script>

{#if cast.promotion}
  {#await import('./PromotionCard.svelte') then { default: Card }}
    {#key cast.promotion}<Card promotion={cast.promotion} />{/key}
  {/await}
{/if}
