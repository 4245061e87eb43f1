<!-- @component The line beside a dialog's buttons: what they will do, or why they could not. -->
<script lang="ts">
  const { error, hint = '' }: { error: string; hint?: string } = $props();
</script>

{#if error}<p class="error" role="alert">{error}</p>{:else}<p class="hint">{hint}</p>{/if}

<style>
  p {
    margin-right: auto;
  }
</style>
