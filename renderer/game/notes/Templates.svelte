<!-- @component Settings: what a new note of each kind starts with. -->
<script lang="ts">
  import { kindKey, kindName } from '#shared/pages/note-kinds.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import { kindsOf } from './notes.ts';

  const EXAMPLES: Readonly<Record<string, string>> = {
    person: '- Is: {Character Role}, {Character Descriptor}\n- Wants: {Character Goal}\n- Age: {3d20+12}',
    place: '- Lies by: {Location}\n- Seems: {Location Descriptor}\n- Trouble: {Settlement Trouble}',
    faction: '- Wants: {Inspire}\n- Led by: {Name}\n- Members: {4d20}',
    thing: '- Made by: {Name}\n- Meant to: {Inspire}',
  };

  const core = useCore('ledger', 'settings', 'stage');
  const { settings, stage } = core;
  const options = $derived([
    ...kindsOf(core).map((value) => ({ value, label: kindName(value) })),
    { value: '', label: 'Another…' },
  ]);

  let chosen = $state('person');
  let ownKind = $state('');
  const kind = $derived(chosen || kindKey(ownKind));
  const template = $derived(settings.templates.get(kind) ?? '');
  const save = (text: string): void => stage.attempt(() => settings.setTemplate(kind, text));
</script>

<div class="stack">
  <p class="hint">A new note starts with the template of its kind. Each {'{table}'} and {'{2d6}'} in it is rolled.</p>
  <Choice label="Kind" {options} bind:value={chosen} />
  {#if !chosen}<Field label="New kind"><input placeholder="ship" bind:value={ownKind} /></Field>{/if}
  <Field label="Template">
    <textarea
      rows="8"
      spellcheck="false"
      disabled={!kind}
      value={template}
      oninput={(event) => save(event.currentTarget.value)}></textarea>
  </Field>
  {#if !template && EXAMPLES[kind]}
    <p><button class="link" onclick={() => save(EXAMPLES[kind] ?? '')}>Start from an example</button></p>
  {/if}
</div>
