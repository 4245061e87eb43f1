<!-- @component The words and value of a Fact or Theme and, given `owners` to choose from, whose it is. -->
<script lang="ts">
  import type { Owner } from '#shared/pages/directory.ts';
  import { MOST_VALUE, type FactDraft } from './fact-draft.ts';
  import Field from './Field.svelte';

  interface Props {
    draft: FactDraft;
    owners?: readonly Owner[];
    /** Takes the keyboard when its form opens. */
    first?: boolean;
  }

  let { draft = $bindable(), owners = [], first }: Props = $props();
  const EXAMPLES = { Fact: 'The river is cursed', Theme: 'Debts come due' };
</script>

<input
  class="prose"
  aria-label={draft.sort}
  placeholder={EXAMPLES[draft.sort]}
  autocomplete="off"
  maxlength="1000"
  data-first={first || undefined}
  bind:value={() => draft.name, (name) => (draft = { ...draft, name })}
/>
<div class="row">
  <Field label="Value" inline>
    <input
      type="number"
      min="1"
      max={MOST_VALUE}
      bind:value={() => draft.value, (value) => (draft = { ...draft, value })}
    />
  </Field>
  {#if owners.length > 0}
    <Field label="Belongs to" inline>
      <select
        bind:value={
          () => draft.owner?.path ?? '',
          (path) => (draft = { ...draft, owner: owners.find((owner) => owner.path === path) ?? null })
        }
      >
        <option value="">The world</option>
        {#each owners as owner (owner.path)}<option value={owner.path}>{owner.name}</option>{/each}
      </select>
    </Field>
  {/if}
</div>

<style>
  .row {
    column-gap: 20px;
  }

  select {
    max-width: 16em;
  }
</style>
