<!-- @component A dialog that is one form. What `onsubmit` throws is shown, and the dialog stays. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { messageOf } from '../../ui/stage.svelte.ts';

  interface Props {
    title: string;
    submit: string;
    onsubmit: () => Promise<void>;
    children: Snippet;
  }

  const { title, submit, onsubmit, children }: Props = $props();
  const id = $props.id();
  let error = $state('');
  let busy = false;

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    error = await onsubmit().then(() => '', messageOf);
    busy = false;
  }
</script>

<Dialog {title}>
  <form {id} class="stack" novalidate onsubmit={send}>
    {@render children()}
    {#if error}<p class="error" role="alert">{error}</p>{/if}
  </form>
  {#snippet footer()}<button class="primary" form={id}>{submit}</button>{/snippet}
</Dialog>
