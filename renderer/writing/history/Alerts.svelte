<!-- @component What must not go unseen: a disk that will not take the text, files on their way, words that went, and pages with two versions. -->
<script lang="ts">
  import CloudDownload from '@lucide/svelte/icons/cloud-download';
  import FileX from '@lucide/svelte/icons/file-x';
  import Files from '@lucide/svelte/icons/files';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useCore } from '../../core/core.ts';
  import { useSession } from '../../core/session.svelte.ts';
  import Banner from '../../ui/Banner.svelte';
  import { useConflicts } from './conflicts.svelte.ts';
  import Mends from './Mends.svelte';
  import { nameAt } from './page-text.ts';
  import WordOffers from './WordOffers.svelte';
  import type { Pane } from '../../core/panes/pane.svelte.ts';

  const core = useCore('commands', 'host', 'ledger', 'panes', 'stage', 'store');
  const { commands, host, panes, stage, store } = core;
  const conflicts = useConflicts();
  const { pages } = $derived(conflicts);
  const session = useSession();
  const { downloads } = $derived(session);
  const deleted = $derived(
    panes.shown.filter((pane) => pane.isDeleted && (pane === panes.journal || pane.path !== panes.journal.path)),
  );

  function putBack(pane: Pane): Promise<void> {
    pane.focus();
    return host.call('page.putBack', { path: pane.path ?? '' });
  }

  async function join(): Promise<void> {
    panes.focus();
    if (await conflicts.joinAll()) stage.notify('Joined, with the words of both. The other version is in the trash.');
    else await commands.run('conflicts.open');
  }
</script>

{#if store.saving.state === 'failing' && !store.readOnly}
  <Banner icon={TriangleAlert} failing>
    <strong>{store.saving.cause}</strong>
    {store.saving.atRisk
      ? 'Your latest words are not on any disk yet, so keep Sortes open. It goes on trying.'
      : 'Your text is kept, and Sortes goes on trying.'}
    {#snippet actions()}
      <button class="button small" onclick={() => commands.run('campaign.rescue')}>Save elsewhere…</button>
    {/snippet}
  </Banner>
{/if}
{#each deleted as pane (pane)}
  <Banner icon={FileX}>
    <strong>
      Another program has deleted {pane === panes.journal ? 'this page' : 'the page beside'}, “{nameAt(
        core,
        pane.path ?? '',
      )}”.
    </strong>
    Write on and it comes back. Leave, and it stays in the trash.
    {#snippet actions()}
      <button class="button small" onclick={() => stage.attempt(() => putBack(pane))}>Put it back</button>
    {/snippet}
  </Banner>
{/each}
<WordOffers />
{#if downloads.length > 0}
  <Banner icon={CloudDownload} role="status">
    <strong>
      Waiting for the download of {downloads.length > 1 ? `${downloads.length} files` : `“${downloads[0]}”`}.
    </strong>
    Rolls and search know only the pages that are here.
  </Banner>
{/if}
{#if pages[0] && !store.readOnly}
  <Banner icon={Files}>
    <strong>
      {pages.length > 1 ? `${pages.length} pages have` : `“${nameAt(core, pages[0])}” has`} two versions.
    </strong>
    Both are kept.
    {#snippet actions()}
      <button class="button small" onclick={({ detail }) => detail < 2 && stage.attempt(join)}>Join them</button>
      <button class="button small" onclick={() => commands.run('conflicts.open')}>Compare…</button>
    {/snippet}
  </Banner>
{/if}
<Mends />
