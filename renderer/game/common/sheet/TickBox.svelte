<!-- @component A condition on a sheet. It shows what the marks say, so a click only asks for a change. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { checked, children, ...rest }: HTMLButtonAttributes & { checked: boolean } = $props();
</script>

<button role="checkbox" aria-checked={checked} {...rest}>{@render children?.()}</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 24px;
    color: var(--muted);
    font-size: 13px;
  }

  button::before {
    flex: none;
    width: 14px;
    height: 14px;
    border: 1px solid var(--muted);
    border-radius: 4px;
    color: var(--paper);
    font: 700 10px/12px var(--controls);
    text-align: center;
    content: '' / '';
  }

  button:hover,
  [aria-checked='true'] {
    color: var(--ink);
  }

  [aria-checked='true']::before {
    border-color: var(--accent);
    background: var(--accent);
    content: '✓' / '';
  }
</style>
