<script lang="ts">
  import { onMount } from 'svelte';
  import { messageOf } from '#shared/errors.ts';
  import type { Trashed } from '#shared/api.ts';
  import { folderOf, LIBRARY, pathName } from '#shared/pages/paths.ts';
  import { useCore } from '../../core/core.ts';
  import { Attempt } from '../../ui/attempt.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Browse from './Browse.svelte';
  import Footer from './Footer.svelte';
  import { legible } from './legible.ts';
  import { when } from './when.ts';

  const { arranger, host, journal, stage, store } = useCore('arranger', 'host', 'journal', 'stage', 'store');
  const attempt = new Attempt();
  let trashed: Trashed[] | null = $state.raw(null);
  let chosen: string | undefined = $state();

  onMount(() =>
    attempt.run(async () => {
      const found = await host.call('trash.list');
      chosen = found[0]?.id;
      trashed = found;
    }),
  );

  function item({ id, path, time }: Trashed): { id: string; title: string; detail: string } {
    const folder = folderOf(path).replace(LIBRARY, 'table library');
    return { id, title: pathName(path), detail: [when(time), folder].filter(Boolean).join(' · ') };
  }

  async function restore(): Promise<void> {
    const page = trashed?.find(({ id }) => id === chosen);
    if (!page) return;
    const path = await arranger.restore(page);
    stage.closeDialog();
    await journal.open(path);
  }
</script>

<Dialog title="Trash" size={trashed?.length === 0 ? 'small' : 'large'}>
  {#if trashed?.length === 0}
    <p>The trash is empty. A page that you delete waits here, with its history, for as long as you like.</p>
  {:else if trashed}
    <Browse label="Deleted pages" items={trashed.map(item)} bind:chosen>
      {#await host.call('trash.read', { id: chosen ?? '' }) then text}
        <p class={['prose', { hint: !text.trim() }]}>{legible(text).trim() || 'This page is empty.'}</p>
      {:catch error}
        <p class="error">{messageOf(error)}</p>
      {/await}
    </Browse>
  {/if}
  {#snippet footer()}
    <Footer {attempt} idle={!chosen || store.readOnly} hint="A page comes back to where it was, and replaces nothing.">
      <button class="primary" onclick={() => attempt.run(restore)}>Restore this page</button>
    </Footer>
  {/snippet}
</Dialog>

<style>
  .prose {
    padding: 6px 12px;
    line-height: 1.55;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
