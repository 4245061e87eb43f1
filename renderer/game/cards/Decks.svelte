<!-- @component The side panel's decks. A campaign with none in use has no such section. -->
<script lang="ts">
  import { pilesInUse } from '#shared/systems/cards/state.ts';
  import { useCore } from '../../core/core.ts';
  import Section from '../../ui/Section.svelte';
  import DeckInUse from './DeckInUse.svelte';
  import DrawForm from './DrawForm.svelte';
  import { useDealer } from './live-dealer.svelte.ts';

  const { memory, moment, stage } = useCore('memory', 'moment', 'stage');
  const dealer = useDealer();
  const piles = $derived(pilesInUse(moment.state).sort((a, b) => a.name.localeCompare(b.name)));
</script>

{#if dealer.isInUse}
  <Section
    title="Cards"
    bind:folded={() => memory.get('folded.cards', false), (folded) => memory.set('folded.cards', folded)}
    add={{ label: 'Draw from another deck', run: () => stage.at('end', () => stage.form(DrawForm, {})) }}
  >
    {#each piles as pile (pile.name)}<DeckInUse {pile} />{/each}
  </Section>
{/if}
