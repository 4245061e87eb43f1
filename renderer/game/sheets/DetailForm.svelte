<!-- @component Adds a text, a derived value or a condition's tick box to a sheet, or changes one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '#shared/errors.ts';
  import { tidy } from '#shared/marks/words.ts';
  import type { DetailMark } from '#shared/systems/sheets/detail.ts';
  import { tryFormula } from '#shared/systems/sheets/formula.ts';
  import { figure } from '#shared/text/figures.ts';
  import { useCore } from '../../core/core.ts';
  import Field from '../../ui/Field.svelte';
  import ChangeForm from '../common/sheet/ChangeForm.svelte';
  import { Draft, type Opening } from '../common/sheet/draft.svelte.ts';

  const WORDS = {
    text: { noun: 'text', hint: 'A calling, a bond, a home: anything that is written down.' },
    derived: { noun: 'derived value', hint: 'It is worked out from the rest of the sheet.' },
    condition: { noun: 'condition', hint: 'It gets a tick box, and is a Fact while that is ticked.' },
  };

  const props: Opening<DetailMark> & { sort?: DetailMark['sort'] } = $props();
  const opening = untrack(() => ({ ...props }));
  const sort = opening.at?.mark.sort ?? opening.sort ?? 'text';
  const draft = new Draft(useCore('ledger', 'pen', 'settings', 'store'), 'details', opening);
  let written = $state(
    opening.at?.mark.written ?? draft.state.details.get(draft.key)?.written ?? draft.row?.given?.written ?? '',
  );

  const worked = (): number | undefined => tryFormula(draft.play, draft.owner, draft.name, written);
  const says = $derived.by(() => {
    if (sort !== 'derived' || !written.trim()) return WORDS[sort].hint;
    try {
      const value = worked();
      return value === undefined ? 'It needs a value that is not rolled yet.' : `Comes to ${figure(value)}`;
    } catch (error) {
      return messageOf(error);
    }
  });

  function send(): unknown {
    const { owner, name } = draft.named();
    draft.refuseOther(sort);
    if (sort === 'derived') worked();
    return draft.write([{ kind: 'detail', owner, name, sort, written: sort === 'condition' ? '' : tidy(written) }]);
  }
</script>

<ChangeForm
  {draft}
  title={draft.row ? `Change a ${WORDS[sort].noun}` : `A new ${WORDS[sort].noun}`}
  submit={draft.row ? 'Change' : 'Add'}
  values={[written]}
  isNew={!draft.row}
  hasReason={false}
  {says}
  onsubmit={send}
>
  {#snippet afterName()}
    {#if sort !== 'condition'}
      <Field label={sort === 'text' ? 'Text' : 'Formula'}>
        <input
          class="prose"
          maxlength="500"
          autocomplete="off"
          placeholder={sort === 'text' ? '' : '(Might - 10) / 2'}
          data-first
          bind:value={written}
        />
      </Field>
    {/if}
  {/snippet}
</ChangeForm>
