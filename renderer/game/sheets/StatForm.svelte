<!-- @component Adds a stat, or changes one from now on. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { StatMark } from '#shared/systems/sheets/stat.ts';
  import { useCore } from '../../core/core.ts';
  import Field from '../../ui/Field.svelte';
  import ChangeForm from '../common/sheet/ChangeForm.svelte';
  import { Draft, wholeIn, type Opening } from '../common/sheet/draft.svelte.ts';

  const USUAL_MOST = 3;

  const props: Opening<StatMark> = $props();
  const opening = untrack(() => ({ ...props }));
  const core = useCore('ledger', 'pen', 'settings', 'store');
  const draft = new Draft(core, 'stats', opening);
  const isBonus = core.settings.isOn('skills') && draft.play.games.length === 0;
  const isMarked = $derived(draft.state.stats.has(draft.key));
  let value: number | null = $state(opening.at?.mark.value ?? Number(draft.row?.value ?? 1));

  function send(): unknown {
    draft.refuseOther('stat', 'track', 'item');
    return draft.write([{ kind: 'stat', ...draft.named(), value: wholeIn('The value', value) }]);
  }
</script>

<ChangeForm
  {draft}
  values={[value]}
  title={draft.row ? 'Change a stat' : 'A new stat'}
  submit={draft.row ? 'Change' : 'Add'}
  isNew={!isMarked}
  says={isBonus && `In a check it comes off the target${(value ?? 0) > USUAL_MOST ? ', and is best kept to 3' : ''}.`}
  onsubmit={send}
>
  {#snippet afterName()}<Field label="Value"><input type="number" data-first bind:value /></Field>{/snippet}
  {#snippet rule()}<p>
      A stat is something broad, such as Wits or Might. Dice can name it: d20 + Might.
      {#if isBonus}Choose it in a check and it comes off the target. It can also be rolled as a skill.{/if}
    </p>{/snippet}
</ChangeForm>
