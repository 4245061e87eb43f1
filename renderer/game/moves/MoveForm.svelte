<!-- @component The form of a move, made from its game's page, with the true chance of each outcome. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte';
  import type { Offered } from '#shared/engine/play.ts';
  import { figure, percent } from '#shared/text/figures.ts';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';
  import FacesField from '../common/rolls/FacesField.svelte';
  import NameInput from '../common/sheet/NameInput.svelte';
  import Chances from './Chances.svelte';
  import { firstSentence } from './listed.ts';
  import type { MoveDraft } from './move-draft.svelte.ts';
  import MoveRule from './MoveRule.svelte';
  import { outcomeBars } from './outcome-bars.ts';

  /** More outcomes than this are totals, and their names would fill the form. */
  const MOST_NAMED = 12;

  const props: { draft: MoveDraft } = $props();
  const draft = untrack(() => props.draft);
  const { move } = draft;
  const { odds, inputs } = $derived(draft);
  const bars = $derived(outcomeBars(odds?.outcomes ?? []));
  const named = $derived([
    ...(bars.length > MOST_NAMED ? [] : bars),
    ...(odds?.also ?? []).map(({ name, chance }) => ({ label: `also ${name}`, chance })),
  ]);
  const isRolled = move.roll.length > 0;
  const startsAtWords = draft.isQuestion && !draft.words;
  const startsAtTarget = move.hasTarget && (!draft.targetName || move.inputs.length === 0);
  const first = untrack(() => (startsAtWords || startsAtTarget ? undefined : inputs[0]?.name));

  function chips({ options, type }: Offered): { value: string; label: string; note?: string }[] {
    const noted = (label: string, value?: number): string | undefined =>
      type === 'oracle' || value === undefined || /^[-−+]?\d+$/.test(label) ? undefined : figure(value);
    return options.map(({ label, value }) => ({ value: label, label, note: noted(label, value) }));
  }

  function askForFaces({ currentTarget }: { currentTarget: HTMLElement }): void {
    const row = currentTarget.parentElement;
    flushSync(() => (draft.showsFaces = true));
    [...(row?.querySelectorAll('input') ?? [])].at(-1)?.focus();
  }

  /** A letter goes to the next option that begins with it. */
  function chooseByLetter({ name, options }: Offered, event: KeyboardEvent): void {
    if (!/^[\p{L}\d]$/u.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    const now = options.findIndex(({ label }) => label === draft.chosen(name));
    const turned = [...options.slice(now + 1), ...options.slice(0, now + 1)];
    const next = turned.find(({ label }) => label.toLowerCase().startsWith(event.key.toLowerCase()));
    if (!next) return;
    event.preventDefault();
    draft.set[name] = next.label;
    (event.currentTarget as Element).querySelectorAll('input')[options.indexOf(next)]?.focus();
  }
</script>

<Form
  title={move.name}
  submit={draft.at ? 'Save' : isRolled ? 'Roll' : 'Write'}
  rule={isRolled && (move.text || move.line > 0) ? rule : undefined}
  onsubmit={() => draft.send()}
>
  {#if isRolled}
    {const about = $derived([draft.rollers.length < 2 && draft.who?.name, firstSentence(move)].filter(Boolean))}
    {#if about.length > 0}<p class="hint about one-line">{about.join(' · ')}</p>{/if}
  {:else}
    <MoveRule move={draft.fitted} />
  {/if}
  <div class="row inputs">
    {#each inputs as input (input.name)}
      {#if input.type === 'ask'}
        <Field label={input.name} inline>
          <input
            type="number"
            data-first={input.name === first || undefined}
            bind:value={
              () => (input.name in draft.set ? draft.set[input.name] : input.usual),
              (value) => (draft.set[input.name] = value ?? '')
            }
          />
        </Field>
      {:else}
        <!-- svelte-ignore a11y_no_static_element_interactions -->
        <div onkeydown={(event) => chooseByLetter(input, event)}>
          <Choice
            label={input.name}
            labelled={inputs.filter(({ type }) => type !== 'ask').length > 1}
            options={chips(input)}
            first={input.name === first}
            bind:value={() => draft.chosen(input.name), (label) => (draft.set[input.name] = label)}
          />
        </div>
      {/if}
    {/each}
    {#if move.hasTarget}
      <Field label="Target" inline>
        <NameInput names={draft.targets.map(({ name }) => name)} first={startsAtTarget} bind:value={draft.targetName} />
      </Field>
    {/if}
    {#if draft.rollers.length > 1}
      <Field label="Who" inline>
        <select bind:value={() => draft.who?.path, (path) => draft.giveTo(path)}>
          {#each draft.rollers as roller (roller?.path)}
            <option value={roller?.path}>{roller?.name ?? 'The world'}</option>
          {/each}
        </select>
      </Field>
    {/if}
  </div>
  <div class="row inputs">
    <WordsInput
      aria-label={draft.isQuestion ? 'Question' : 'The attempt'}
      placeholder={draft.isQuestion ? 'What do you ask?' : 'What is attempted? (optional)'}
      maxlength={2000}
      data-first={(!first && !startsAtTarget) || undefined}
      bind:value={draft.words}
    />
    {#if isRolled && draft.showsFaces}
      <FacesField dice={draft.diceWanted} inline bind:value={draft.faces} />
    {:else if isRolled}
      <button type="button" class="link real" onclick={askForFaces}>Real dice</button>
    {/if}
  </div>
  {#if isRolled && bars.length > 0}<Chances {bars} />{/if}
  {#snippet footer()}
    <p class="chances" role="status">
      {#if draft.isNewTarget && !draft.at}
        <span class="hint">Enter makes “{draft.targetName.trim()}” a foe.</span>
      {:else if draft.hindrance}
        <span class="hint">{draft.hindrance}</span>
      {:else if isRolled}
        {#each named as { label, chance } (label)}<span>{label} <strong>{percent(chance)}</strong></span>{/each}
      {/if}
    </p>
  {/snippet}
</Form>

{#snippet rule()}<MoveRule move={draft.fitted} />{/snippet}

<style>
  .about {
    margin-top: -6px;
  }

  .inputs {
    gap: 8px 18px;
  }

  .inputs:empty {
    display: none;
  }

  .inputs input {
    padding-block: 3px;
  }

  select {
    max-width: 12em;
  }

  .real {
    min-height: 24px;
    color: var(--muted);
    font-size: 13px;
  }

  .chances {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 16px;
  }

  strong {
    font-variant-numeric: tabular-nums;
  }
</style>
