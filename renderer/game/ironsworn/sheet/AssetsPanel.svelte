<!-- @component The assets of the character who is being played, in the side panel below the threads. -->
<script lang="ts">
  import { heldBy } from '#shared/systems/sheets/state.ts';
  import { useCore } from '../../../core/core.ts';
  import Section from '../../../ui/Section.svelte';
  import { useCast } from '../../common/sheet/cast.svelte.ts';
  import Cards from './Cards.svelte';

  const { commands, journal, memory, moment } = useCore('commands', 'journal', 'memory', 'moment');
  const cast = useCast();
  const { active } = $derived(cast);
</script>

<!-- The character's own page shows them already. -->
{#if active && journal.path !== active.path}
  <Section
    title={cast.showsParty ? `${active.name}’s assets` : 'Assets'}
    bind:folded={() => memory.get('folded.assets', false), (folded) => memory.set('folded.assets', folded)}
    add={{ label: 'Take an asset', run: () => commands.run('ironsworn.asset') }}
    empty={heldBy(moment.state.assets, active).length === 0 && 'Paths, companions and whatever else sets them apart.'}
  >
    <Cards owner={active} />
  </Section>
{/if}
