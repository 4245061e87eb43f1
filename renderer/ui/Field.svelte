<!-- @component A label above one control, or with `inline` beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, hint, inline, children }: { label: string; hint?: string; inline?: boolean; children: Snippet } =
    $props();
</script>

<div class="field">
  <label class={{ inline }}><span>{label}</span>{@render children()}</label>
  {#if hint}<p class="hint">{hint}</p>{/if}
</div>

<style>
  .field,
  label {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-width: 0;
  }

  .inline {
    flex-direction: row;
    align-items: center;
    gap: 8px;
  }

  span {
    color: var(--muted);
    font-size: 13px;
    font-weight: 500;
  }
</style>
