<!-- @component Whose a change is. It is left out when there is no one else to choose. -->
<script lang="ts">
  import { sameOwner } from '#shared/ledger/key.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import Field from '../../../ui/Field.svelte';
  import { useCast } from './cast.svelte.ts';

  let {
    owner = $bindable(),
    orWorld,
    orFoes,
    inline,
  }: { owner: Owner | null; orWorld?: boolean; orFoes?: boolean; inline?: boolean } = $props();
  const { living, foes } = useCast();
  // svelte-ignore state_referenced_locally
  const usual = [...living, ...(orFoes ? foes : []), ...(orWorld ? [null] : [])];
  const owners = usual.some((each) => sameOwner(each, owner)) ? usual : [owner, ...usual];
</script>

{#if owners.length > 1}
  <Field label="Who" {inline}>
    <select bind:value={() => owners.findIndex((each) => sameOwner(each, owner)), (at) => (owner = owners[at] ?? null)}>
      {#each owners as each, at (each?.path)}<option value={at}>{each?.name ?? 'The world'}</option>{/each}
    </select>
  </Field>
{/if}

<style>
  select {
    max-width: 12em;
  }
</style>
