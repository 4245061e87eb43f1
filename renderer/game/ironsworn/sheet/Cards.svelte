<!-- @component The assets that an owner holds. -->
<script lang="ts">
  import type { Owner } from '#shared/pages/directory.ts';
  import { cardsOf } from '#shared/systems/ironsworn/cards.ts';
  import { useCore } from '../../../core/core.ts';
  import { playOf } from '../../common/sheet/play.ts';
  import HeldCard from './HeldCard.svelte';

  const { owner }: { owner: Owner | null } = $props();
  const core = useCore('ledger', 'moment');
  const cards = $derived(cardsOf(playOf(core, core.moment.state), owner));
</script>

{#if cards.length > 0}
  <ul class="unlisted" aria-label="Assets">
    {#each cards as card (`${owner?.path}\n${card.held.name}`)}<HeldCard {card} />{/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(250px, 100%), 1fr));
    align-items: start;
    gap: 5px 10px;
  }
</style>
