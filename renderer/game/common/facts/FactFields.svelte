<!-- @component The words and value of a Fact or Theme and, given `owners` to choose from, whose it is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Owner } from '#shared/pages/directory.ts';
  import { MOST_VALUE, type FactDraft } from './fact-draft.ts';
  import Field from '../../../ui/Field.svelte';
  import WordsInput from '../../../ui/WordsInput.svelte';

  interface Props {
    draft: FactDraft;
    owners?: readonly Owner[];
    /** Takes the keyboard when its form opens. */
    first?: boolean;
    /** More controls, beside the value. */
    children?: Snippet;
  }

  let { draft = $bindable(), owners = [], first, children }: Props = $props();
  const EXAMPLES = { Fact: 'The river is cursed', Theme: 'Debts come due' };
  /** Set-up takes `Strong (2)`, so a player may type it here too. It may as well be a room's number. */
  const bracketed = $derived(/^(.*\S) ?\(([1-9]\d?)\)$/.exec(draft.name.trim()));
</script>

<WordsInput
  aria-label={draft.sort}
  placeholder={EXAMPLES[draft.sort]}
  maxlength={1000}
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
  {#if bracketed}
    <button
      type="button"
      class="link"
      onclick={(event) => {
        event.currentTarget.form?.querySelector<HTMLElement>('[type=number]')?.focus();
        draft = { ...draft, name: bracketed[1] ?? '', value: Number(bracketed[2]) };
      }}
    >
      Make {bracketed[2]} its value
    </button>
  {/if}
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
  {@render children?.()}
</div>

<style>
  .row {
    column-gap: 20px;
  }

  select {
    max-width: 16em;
  }
</style>
