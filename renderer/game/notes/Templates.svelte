<!-- @component Settings: what a new note of each kind starts with. -->
<script lang="ts">
  import { kindKey, kindName } from '#shared/pages/note-kinds.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import { kindsOf, STARTERS } from './notes.ts';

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
      placeholder={STARTERS.get(kind)}
      value={template}
      oninput={(event) => save(event.currentTarget.value)}></textarea>
  </Field>
  {#if !template && STARTERS.has(kind)}
    <p class="hint">
      This one is rolled only when you ask, on an empty note.
      <button class="link" onclick={() => save(STARTERS.get(kind) ?? '')}>Roll it for every new {kind}</button>
    </p>
  {/if}
</div>
