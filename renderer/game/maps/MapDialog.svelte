<!-- @component Makes a map or, given a path, changes what its front matter says. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { withFrontMatter } from '#shared/pages/front-matter.ts';
  import { readMapSettings } from '#shared/systems/maps/rules/settings.ts';
  import { useCore } from '../../core/core.ts';
  import Choice from '../../ui/Choice.svelte';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Field from '../../ui/Field.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { draftOf, frontMatterOf } from './draft.ts';
  import { useMapOpener } from './opener.svelte.ts';

  const GRIDS = [
    { value: 'hex', label: 'Hexes' },
    { value: 'pointy hex', label: 'Pointy hexes' },
    { value: 'square', label: 'Squares' },
  ];

  const { path }: { path?: string } = $props();
  const { arranger, host, index, ledger, stage, store } = useCore(
    'arranger',
    'host',
    'index',
    'ledger',
    'stage',
    'store',
  );
  const tables = $props.id();
  const opener = useMapOpener();
  const start = untrack(() => draftOf(path === undefined ? undefined : ledger.summary(path).map));
  const draft = $state(structuredClone(start));
  let name = $state('');
  let file: File | undefined = $state.raw();
  let picker: HTMLInputElement;
  const hasImage = $derived(file !== undefined || draft.image !== '');

  async function save(): Promise<void> {
    if (path === undefined && !name.trim()) throw new Error('Give the map a name.');
    const [problem] = readMapSettings(frontMatterOf(draft)).problems;
    if (problem) throw new Error(problem);
    if (file)
      draft.image = await host.call('image.add', { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    file = undefined;
    const [was, is] = [path === undefined ? {} : frontMatterOf(start), frontMatterOf(draft)];
    const changed = Object.entries(is).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(was[key]));
    const page = path === undefined ? undefined : await store.load(path);
    for (const [key, value] of changed) page?.setFrontMatter([key], value);
    const text = changed.reduce((written, [key, value]) => withFrontMatter(written, [key], value), '');
    const saved = page?.path ?? (await arranger.create('map', name, text));
    await index.settle();
    stage.closeDialog();
    await opener.open(saved);
  }

  function picked(): void {
    file = picker.files?.[0];
    if (file && path === undefined) [name, draft.grid] = [name || file.name.replace(/\.\w+$/, ''), 'none'];
  }

  function removeImage(): void {
    [file, draft.image, picker.value] = [undefined, '', ''];
    if (draft.grid === 'none') draft.grid = 'hex';
  }
</script>

<DialogForm title={path ? 'Map settings' : 'New map'} submit={path ? 'Save' : 'Make the map'} onsubmit={save}>
  {#if !path}<Field label="Name"><input class="prose" placeholder="The Fen" bind:value={name} /></Field>{/if}
  <div class="row">
    <button type="button" class="button" onclick={() => picker.click()}>
      {hasImage ? 'Another image…' : 'Use an image…'}
    </button>
    <span class="hint file one-line">{file?.name ?? (draft.image || 'With none, the map is a blank grid.')}</span>
    {#if hasImage}<button type="button" class="link" onclick={removeImage}>Remove</button>{/if}
  </div>
  <Choice
    label="Grid"
    labelled
    options={hasImage ? [{ value: 'none', label: 'None' }, ...GRIDS] : GRIDS}
    bind:value={draft.grid}
  />
  {#if draft.grid !== 'none'}
    <div class="columns">
      <Field label={hasImage ? 'Columns' : 'Columns × rows'}>
        <input placeholder={hasImage ? '20' : '20 × 15'} bind:value={draft.size} />
      </Field>
      {#if hasImage}
        <Field label="Or a cell, in pixels"><input bind:value={draft.cell} /></Field>
        <Field label="Starting at"><input placeholder="0, 0" bind:value={draft.offset} /></Field>
      {/if}
    </div>
  {/if}
  <Tick label="Veil the ground that the party has not seen" bind:checked={draft.veil} />
  <div class="columns">
    <Field label="A step takes"><input placeholder="no time" bind:value={draft.step} /></Field>
    <Field label="and rolls the table"><input placeholder="none" list={tables} bind:value={draft.roll} /></Field>
    <Field label="A day uses one"><input placeholder="nothing" bind:value={draft.uses} /></Field>
  </div>
  {#each draft.terrain as terrain, at (at)}
    <div class="columns">
      <input aria-label="Terrain" placeholder="Marsh" bind:value={terrain.name} />
      <input aria-label="A step into it takes" placeholder="2 days" bind:value={terrain.step} />
      <input aria-label="Its table" placeholder="its table" list={tables} bind:value={terrain.roll} />
    </div>
  {/each}
  {#if draft.grid !== 'none'}
    <button type="button" class="link more" onclick={() => draft.terrain.push({ name: '', step: '', roll: '' })}>
      Add a terrain, or give one its own time and table
    </button>
  {/if}
  <datalist id={tables}>
    {#each ledger.directory.ofKind('table') as table (table.path)}<option value={table.name}></option>{/each}
  </datalist>
  <input type="file" accept="image/*" hidden bind:this={picker} onchange={picked} />
</DialogForm>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 10px;
  }

  .file {
    flex: 1;
  }

  .more {
    align-self: start;
    min-height: 24px;
    font-size: 13px;
  }
</style>
