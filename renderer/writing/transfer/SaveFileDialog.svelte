<!-- @component Asks where to save one file, has the host write it, and remembers the place. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { useCore } from '../../core/core.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import PathField from '../../ui/PathField.svelte';
  import { suggestedPath } from './choices.ts';
  import { typedPath } from './disk-paths.ts';
  import { isReplacing, Transfer } from './transfer.svelte.ts';
  import TransferFoot from './TransferFoot.svelte';

  interface Props {
    title: string;
    /** The button's words, and the notice's before the path. */
    action: string;
    done: string;
    /** The file's usual name. */
    name: string;
    /** The key under which the last path is remembered. */
    lastPath: string;
    write: (request: { to: string; name: string; replace: boolean }) => ReturnType<Parameters<Transfer['write']>[0]>;
    /** What the file will hold. */
    children: Snippet;
  }

  const { title, action, done, name, lastPath, write, children }: Props = $props();
  const core = useCore('folder', 'host', 'memory', 'stage');
  const { host, memory, stage } = core;
  const form = $props.id();
  const transfer = new Transfer(host);
  let to = $state(untrack(() => suggestedPath(core, lastPath, name)));

  $effect(() => {
    void to;
    transfer.clear();
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const request = { to: typedPath(to), name, replace: isReplacing(event) };
    void transfer.write(
      () => write(request),
      (path) => {
        memory.set(lastPath, path);
        stage.notify(`${done} ${path}`);
        stage.closeDialog();
      },
    );
  }
</script>

<Dialog {title}>
  <form id={form} class="stack" {onsubmit}>
    <p>{@render children()}</p>
    <PathField {host} label="Save as" want="new file" bind:value={to} />
  </form>
  {#snippet footer()}<TransferFoot {transfer} {form} {action} />{/snippet}
</Dialog>
