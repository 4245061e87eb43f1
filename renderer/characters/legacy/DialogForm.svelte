<!-- @component The body of a dialog that does one thing. What `onsubmit` throws is shown beside its button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../../ui/stage.svelte.ts';

  const { submit, onsubmit, children }: { submit: string; onsubmit: () => Promise<void>; children: Snippet } = $props();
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

<form class="stack" novalidate onsubmit={send}>
  {@render children()}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  <button class="primary">{submit}</button>
</form>

<style>
  .primary {
    align-self: flex-end;
  }
</style>
