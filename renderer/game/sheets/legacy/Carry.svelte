<!-- @component Copies a character into another campaign, with their sheet as it stands. -->
<script lang="ts">
  import { imageAddress } from '#shared/pages/image-places.ts';
  import { untrack } from 'svelte';
  import type { NewFile } from '#shared/api.ts';
  import type { Owner } from '#shared/pages/directory.ts';
  import { fileStem, FOLDERS } from '#shared/pages/paths.ts';
  import { useCore } from '../../../core/core.ts';
  import Choice from '../../../ui/Choice.svelte';
  import DialogForm from '../../../ui/DialogForm.svelte';
  import PathField from '../../../ui/PathField.svelte';
  import { withImages } from './carried-images.ts';
  import { carriedPage } from './carried-page.ts';

  const props: { owner: Owner } = $props();
  const { owner } = untrack(() => ({ ...props }));
  const core = useCore('commands', 'folder', 'host', 'ledger', 'moment', 'pen', 'stage', 'start', 'store');
  const { commands, host, moment, pen, stage, store } = core;
  const others = core.start.recent.filter((recent) => recent.folder !== core.folder);
  let folder = $state(others[0]?.folder ?? '');

  async function read(image: string): Promise<Uint8Array | null> {
    const reply = await fetch(imageAddress(image));
    return reply.ok ? new Uint8Array(await reply.arrayBuffer()) : null;
  }

  async function files(): Promise<NewFile[]> {
    const text = carriedPage(
      (await store.load(owner.path)).state.doc.toString(),
      core.ledger,
      moment.end,
      owner,
      pen.stamp,
    );
    return withImages(text, owner.path, `${FOLDERS.character}/${fileStem(owner.path)}.md`, read);
  }

  async function carry(): Promise<void> {
    const to = folder.trim();
    if (!to) throw new Error('Choose the other campaign’s folder.');
    await host.call('campaign.give', { folder: to, files: await files() });
    stage.closeDialog();
    stage.notify(`${owner.name} is now in the other campaign too.`, {
      title: 'Open it',
      run: () => commands.run('campaign.open', to),
    });
  }
</script>

<DialogForm title="Carry {owner.name} to another campaign" submit="Carry" onsubmit={carry}>
  <p>
    The page and its images are copied, with the sheet, Facts and Themes as they stand
    {moment.asOf ? `at the end of “${moment.asOf.name}”` : 'now'}. This campaign stays as it is.
  </p>
  {#if others.length > 0}
    <Choice
      label="Recent campaigns"
      options={others.map((recent) => ({
        value: recent.folder,
        label: others.some((other) => other !== recent && other.name === recent.name) ? recent.folder : recent.name,
      }))}
      bind:value={folder}
    />
  {/if}
  <PathField {host} label="Campaign folder" want="folder" bind:value={folder} />
</DialogForm>
