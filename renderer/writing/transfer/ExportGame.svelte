<script lang="ts">
  import { untrack } from 'svelte';
  import type { Page } from '#shared/pages/directory.ts';
  import { fileStem } from '#shared/pages/paths.ts';
  import { useCore } from '../../core/core.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import PathField from '../../ui/PathField.svelte';
  import { suggestedPath } from './choices.ts';
  import { typedPath } from './disk-paths.ts';
  import { isReplacing, Transfer } from './transfer.svelte.ts';
  import TransferFoot from './TransferFoot.svelte';

  const { page }: { page: Page } = $props();

  const LAST_PATH = 'game.path';
  const core = useCore('folder', 'host', 'memory', 'stage');
  const { host, memory, stage } = core;
  const form = $props.id();
  const transfer = new Transfer(host);
  const name = untrack(() => `${fileStem(page.path)}.md`);
  let to = $state(suggestedPath(core, LAST_PATH, name));

  $effect(() => {
    void to;
    transfer.clear();
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const request = { path: page.path, to: typedPath(to), name, replace: isReplacing(event) };
    void transfer.write(
      () => host.call('export.game', request),
      (path) => {
        memory.set(LAST_PATH, path);
        stage.closeDialog();
        stage.notify(`Exported to ${path}`);
      },
    );
  }
</script>

<Dialog title="Export “{page.name}”">
  <form id={form} class="stack" {onsubmit}>
    <p>
      One markdown file holds the game and the tables on its page, without your asides. Anyone with Sortes can import
      it.
    </p>
    <PathField {host} label="Save as" want="new file" bind:value={to} />
  </form>
  {#snippet footer()}<TransferFoot {transfer} {form} action="Export" />{/snippet}
</Dialog>
