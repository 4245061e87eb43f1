<!-- @component The vow that a character has carried since before the story, and in Ironsworn their first bonds. -->
<script lang="ts">
  import type { Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
  import type { Rank } from '#shared/systems/threads/rank.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Field from '../../../ui/Field.svelte';
  import { BONDS_TRACK, type VowAnswer } from './answers.ts';

  let { answer = $bindable(), name, rulebook }: { answer: VowAnswer; name: string; rulebook: Rulebook } = $props();

  const RANKS: { value: Rank; label: string; note: string }[] = [
    { value: 'extreme', label: 'Extreme', note: '2 ticks a milestone' },
    { value: 'epic', label: 'Epic', note: '1 tick a milestone' },
  ];
</script>

<Field
  label="What did {name} swear, long before the story opens?"
  hint="It may take the whole campaign. Swear the next one in play, with /vow."
>
  <input class="prose" placeholder="Find those who were taken" bind:value={answer.name} />
</Field>
<Choice label="Rank" labelled options={RANKS} bind:value={answer.rank} />
{#if rulebook.legacies.includes(BONDS_TRACK)}
  <Field label="With whom does {name} share a bond?" hint="Up to three people or communities, one to a line.">
    <textarea class="prose" rows="3" bind:value={answer.bonds}></textarea>
  </Field>
{/if}
