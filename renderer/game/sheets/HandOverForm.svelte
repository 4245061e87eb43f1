<!-- @component Hands some or all of an item to someone else. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sameOwner } from '#shared/ledger/key.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { handOverMarks } from '#shared/systems/sheets/hand-over.ts';
  import { rowCalled } from '#shared/systems/sheets/sheet.ts';
  import { useCore } from '../../core/core.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { useCast } from '../common/sheet/cast.svelte.ts';
  import { wholeIn } from '../common/sheet/draft.svelte.ts';
  import Fields from '../common/sheet/Fields.svelte';
  import { playOf } from '../common/sheet/play.ts';

  const props: { owner: Owner | null; name: string } = $props();
  const { owner, name } = untrack(() => ({ ...props }));
  const core = useCore('ledger', 'pen');
  const { living, foes } = useCast();
  const others = [...living, ...foes, null, ...core.ledger.directory.ofKind('note')].filter(
    (each) => !sameOwner(each, owner),
  );
  const play = $derived(playOf(core, core.pen.state()));
  let to = $state(0);
  let count: number | null = $state(1);

  const send = (): void =>
    core.pen.write(handOverMarks(play, owner, others[to] ?? null, name, wholeIn('How many', count)));
</script>

<Form title="Hand over {name}" submit="Hand over" onsubmit={send}>
  <Fields>
    <Field label="To">
      <select bind:value={to}>
        {#each others as each, at (each?.path)}<option value={at}>{each?.name ?? 'The world'}</option>{/each}
      </select>
    </Field>
    <Field label="How many"><input type="number" min="1" bind:value={count} /></Field>
  </Fields>
  {#snippet footer()}<span class="hint">
      {owner?.name ?? 'The world'} has {rowCalled(play, owner, name)?.value ?? 0}.
    </span>{/snippet}
</Form>
