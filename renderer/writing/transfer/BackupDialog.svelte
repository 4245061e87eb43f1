<script lang="ts">
  import { useCore } from '../../core/core.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import PathField from '../../ui/PathField.svelte';
  import { suggestedName, suggestedPath } from './choices.ts';
  import { typedPath } from './disk-paths.ts';
  import { isReplacing, Transfer } from './transfer.svelte.ts';
  import TransferFoot from './TransferFoot.svelte';

  const LAST_PATH = 'backup.path';
  const core = useCore('folder', 'host', 'memory', 'settings', 'stage');
  const { host, memory, stage } = core;
  const form = $props.id();
  const transfer = new Transfer(host);
  // Swedish writes the local date as 2027-01-02, which sorts.
  const name = suggestedName(core, ` ${new Date().toLocaleDateString('sv')}.zip`);
  let to = $state(suggestedPath(core, LAST_PATH, name));

  $effect(() => {
    void to;
    transfer.clear();
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const request = { to: typedPath(to), name, replace: isReplacing(event) };
    void transfer.write(
      () => host.call('backup.write', request),
      (path) => {
        memory.set(LAST_PATH, path);
        stage.closeDialog();
        stage.notify(`Backed up to ${path}`);
      },
    );
  }
</script>

<Dialog title="Back up">
  <form id={form} class="stack" {onsubmit}>
    <p>
      One zip holds the whole campaign, with its images, history and trash, and the library’s pages that it uses. Keep
      it on another disk.
    </p>
    <PathField {host} label="Save as" want="new file" bind:value={to} />
  </form>
  {#snippet footer()}<TransferFoot {transfer} {form} action="Back up" />{/snippet}
</Dialog>
