<script lang="ts">
  import { FOLDERS, pagePath } from '#shared/pages/paths.ts';
  import { useCore } from '../../core/core.ts';
  import { Attempt } from '../../ui/attempt.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import PathField from '../../ui/PathField.svelte';
  import { takeFocus } from '../../ui/focus.ts';
  import Footer from './Footer.svelte';
  import { nameAt } from './page-text.ts';

  const core = useCore('commands', 'host', 'ledger', 'stage', 'start', 'store');
  const { commands, host, stage, store } = core;
  const attempt = new Attempt();
  const form = $props.id();
  let parent = $state(core.start.home);
  let copy = $state('');

  async function rescue(): Promise<void> {
    const refused = await store.flush();
    const folder = await host.call('campaign.rescue', { parent });
    // Words that their own page would not take go along as notes.
    const files = refused.map(({ path, state }) => ({
      path: pagePath(FOLDERS.note, `${nameAt(core, path)} (unsaved)`),
      content: state.doc.toString(),
    }));
    if (files.length > 0) await host.call('campaign.give', { folder, files });
    copy = folder;
  }

  function onsubmit(event: Event): void {
    event.preventDefault();
    void attempt.run(rescue);
  }

  function goOn(): void {
    const folder = copy;
    stage.closeDialog();
    commands.run('campaign.open', folder);
  }
</script>

<Dialog title="Save elsewhere">
  {#if copy}
    <p role="status">Your text is safe in <strong>{copy}</strong>.</p>
  {:else}
    <form id={form} class="stack" {onsubmit}>
      <p>
        Sortes makes a copy of the campaign, with everything that you have typed, in a new folder. If the campaign’s
        disk is unplugged, the copy has only the pages that you have opened.
      </p>
      <PathField {host} label="Put the copy in" want="folder" bind:value={parent} />
    </form>
  {/if}
  {#snippet footer()}
    <Footer {attempt}>
      {#if copy}
        <button class="button" onclick={() => stage.closeDialog()}>Stay here</button>
        <button class="primary" onclick={goOn} {@attach takeFocus}>Go on in the copy</button>
      {:else}
        <button class="primary" {form} disabled={!parent.trim()}>Save a copy</button>
      {/if}
    </Footer>
  {/snippet}
</Dialog>

<style>
  strong {
    overflow-wrap: anywhere;
  }
</style>
