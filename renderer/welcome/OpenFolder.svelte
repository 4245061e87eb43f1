<!-- @component A browser has no picker for folders on the host's side, so the player types the path. -->
<script lang="ts">
  import { useSession } from '../campaign/session.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import PathField from '../ui/PathField.svelte';

  const session = useSession();
  const id = $props.id();
  let folder = $state('');

  function open(event: SubmitEvent): void {
    event.preventDefault();
    session.stage.attempt(() => session.open(folder.trim()));
  }
</script>

<Dialog title="Open a folder">
  <form {id} onsubmit={open}>
    <PathField
      host={session.host}
      label="Path"
      want="folder"
      hint="The folder that holds campaign.md."
      bind:value={folder}
    />
  </form>
  {#snippet footer()}<button class="primary" form={id}>Open</button>{/snippet}
</Dialog>
