<!-- @component The frame of every change to a sheet: what it is called, whose it is, why, and from when. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Mark } from '#shared/game/systems.ts';
  import { isFoe } from '#shared/systems/sheets/holder.ts';
  import type { Named } from '#shared/systems/sheets/named.ts';
  import { heldBy, type Held } from '#shared/systems/sheets/state.ts';
  import { useCore } from '../../../core/core.ts';
  import Field from '../../../ui/Field.svelte';
  import Form from '../../../ui/Form.svelte';
  import Tick from '../../../ui/Tick.svelte';
  import type { Draft } from './draft.svelte.ts';
  import Fields from './Fields.svelte';
  import NameInput from './NameInput.svelte';
  import WhoField from './WhoField.svelte';

  interface Props {
    draft: Draft;
    title: string;
    submit: string;
    /** What its own fields hold. An edit that leaves them alone does not work the mark out again. */
    values?: readonly unknown[];
    onsubmit: () => unknown;
    /** Its mark brings something new to the sheet, which needs no reason and may have been there from the start. */
    isNew?: boolean;
    hasReason?: boolean;
    /** The label of the name's field, where that is not the list's. */
    nameLabel?: string;
    /** What will come of it. */
    says?: string | false;
    /** Fields beside the name. */
    afterName?: Snippet;
    children?: Snippet;
    rule?: Snippet;
  }

  const {
    draft,
    title,
    submit,
    values,
    onsubmit,
    isNew,
    hasReason = true,
    nameLabel,
    says,
    afterName,
    children,
    rule,
  }: Props = $props();
  const { panes } = useCore('panes');
  const LABELS = { skills: 'Skill', stats: 'Stat', tracks: 'Track', details: 'Name' };

  // svelte-ignore state_referenced_locally
  const isNamed = draft.name !== '';
  const mayBeOld = $derived(Boolean(isNew && draft.owner && !isFoe(draft.owner) && !draft.at));
  // svelte-ignore state_referenced_locally
  const [edited, firstValues] = [draft.at?.mark.kind === 'check' ? undefined : draft.at?.mark, JSON.stringify(values)];
  let fromStart = $state(isBeingSetUp());

  /** The owner's own page has the keyboard, and nothing in the journal has changed their sheet yet. */
  function isBeingSetUp(): boolean {
    const { state, owner } = draft;
    const held = [state.skills, state.stats, state.tracks].flatMap((list) => heldBy<Held>(list, owner));
    return panes.active.path === owner?.path && held.every(({ place }) => place.page === owner.path);
  }

  function send(): unknown {
    if (edited && !draft.isMoved && JSON.stringify(values) === firstValues) {
      return draft.amend((brought) => [draft.reworded(edited as Mark & Named), ...brought]);
    }
    draft.fromStart = mayBeOld && fromStart;
    if (isNew && !draft.at) draft.reason = '';
    return onsubmit();
  }
</script>

<Form {title} submit={edited ? 'Save' : submit} onsubmit={send} {rule}>
  <Fields>
    <Field label={nameLabel ?? LABELS[draft.list]}>
      <NameInput names={draft.names} first={!isNamed} bind:value={draft.name} />
    </Field>
    {@render afterName?.()}
  </Fields>
  {@render children?.()}
  {#if hasReason && (!isNew || draft.at)}
    <Field label="Reason"><input class="prose" maxlength="500" bind:value={draft.reason} /></Field>
  {/if}
  <div class="row">
    <WhoField inline orWorld={draft.list === 'tracks'} orFoes={draft.list !== 'skills'} bind:owner={draft.owner} />
    {#if mayBeOld}<Tick label="Had from the start of the campaign" bind:checked={fromStart} />{/if}
  </div>
  {#snippet footer()}<span class="hint" role="status">{says || ''}</span>{/snippet}
</Form>

<style>
  .row {
    column-gap: 20px;
  }

  .row:not(:has(:global(*))) {
    display: none;
  }
</style>
