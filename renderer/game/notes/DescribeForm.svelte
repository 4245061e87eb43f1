<!-- @component What a note is, what else it is called, and whether its names count without brackets. -->
<script lang="ts" module>
  export interface Description {
    readonly kind: string;
    readonly aliases: readonly string[];
    readonly needsLink: boolean;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Owner } from '#shared/pages/directory.ts';
  import { kindName } from '#shared/pages/note-kinds.ts';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import Tick from '../../ui/Tick.svelte';

  type Props = { page: Owner; kinds: readonly string[]; onsave: (description: Description) => unknown };

  const { page, kinds, onsave }: Props = $props();
  const was = untrack(() => page);
  const options = $derived([
    { value: '', label: 'None' },
    ...kinds.map((value) => ({ value, label: kindName(value) })),
    { value: null, label: 'Another…' },
  ]);

  let kind: string | null = $state(was.noteKind ?? '');
  let ownKind = $state('');
  let names = $state(was.aliases.join(', '));
  let counts = $state(!was.needsLink);

  function save(): unknown {
    if (kind === null && !ownKind.trim()) throw new Error('Name the new kind, such as “ship”.');
    // An alias with a comma in it stays whole unless the field is changed.
    const typed = names.split(',').flatMap((name) => name.trim() || []);
    const aliases = names === was.aliases.join(', ') ? was.aliases : typed;
    return onsave({ kind: kind ?? ownKind, aliases, needsLink: !counts });
  }
</script>

<Form title="About “{page.name}”" submit="Save" onsubmit={save}>
  {#if page.kind === 'note'}<Choice label="Kind" {options} bind:value={kind} first />{/if}
  {#if kind === null}<Field label="New kind"><input placeholder="ship" bind:value={ownKind} /></Field>{/if}
  <Field label="Also called">
    <input class="prose" placeholder="Other names, with commas between" bind:value={names} />
  </Field>
  <Tick label="Count its names without [[brackets]]" checked={counts} onchange={(checked) => (counts = checked)} />
</Form>
