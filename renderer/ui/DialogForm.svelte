<!-- @component A dialog that is one form. What `onsubmit` throws is shown, and the dialog stays. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Attempt } from './attempt.svelte.ts';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    submit: string;
    onsubmit: () => Promise<void>;
    children: Snippet;
  }

  const { title, submit, onsubmit, children }: Props = $props();
  const id = $props.id();
  const attempt = new Attempt();

  function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    return attempt.run(onsubmit);
  }
</script>

<Dialog {title}>
  <form {id} class="stack" novalidate onsubmit={send}>
    {@render children()}
    {#if attempt.error}<p class="error" role="alert">{attempt.error}</p>{/if}
  </form>
  {#snippet footer()}<button class="primary" form={id}>{submit}</button>{/snippet}
</Dialog>
