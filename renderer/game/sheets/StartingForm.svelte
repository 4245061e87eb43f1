<!-- @component Makes a character with the starting values of the game, or fills in those that a sheet still lacks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Owner } from '#shared/pages/directory.ts';
  import { FRONT_PAGE } from '#shared/pages/paths.ts';
  import { Beginner } from '#shared/systems/sheets/starting.ts';
  import { useCore } from '../../core/core.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { playOf } from '../common/sheet/play.ts';
  import { blankStarting } from '../common/sheet/starting.ts';
  import StartingValues from '../common/sheet/StartingValues.svelte';

  /** With no `owner` it makes a character. */
  const props: { owner?: Owner | null } = $props();
  const { owner } = untrack(() => ({ ...props }));
  const core = useCore('arranger', 'journal', 'ledger', 'pen');
  const { arranger, journal, ledger, pen } = core;
  const beginner = new Beginner(playOf(core, ledger.latest()), owner);
  let starting = $state(blankStarting());
  let name = $state('');

  async function send(): Promise<void> {
    if (owner === undefined && !name.trim()) throw new Error('Give the character a name.');
    const marks = beginner.marks(starting);
    const path = owner === undefined ? await arranger.create('character', name.trim()) : (owner?.path ?? FRONT_PAGE);
    const link = owner === null ? undefined : ledger.directory.at(path)?.link;
    await pen.append(
      path,
      marks.map((mark) => ({ ...mark, owner: link })),
    );
    if (owner !== undefined) return;
    pen.linkFromAside(path);
    await journal.open(path, 'end');
  }
</script>

<Form
  title={owner === undefined ? 'New character' : `Starting values of ${owner?.name ?? 'the world'}`}
  submit={owner === undefined ? 'Make' : 'Keep'}
  onsubmit={send}
>
  {#if owner === undefined}<Field label="Name"><input class="prose" maxlength="200" bind:value={name} /></Field>{/if}
  <StartingValues {beginner} bind:starting />
</Form>
