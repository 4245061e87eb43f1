<!-- @component A strip above the page that stays until what it tells of is settled. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    icon: Component<{ size?: number }>;
    role?: 'alert' | 'status';
    label?: string;
    failing?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  const { icon: Icon, role = 'alert', label, failing = false, children, actions }: Props = $props();
</script>

<div class={['banner', { failing }]} {role} aria-label={label}>
  <Icon size={16} />
  <p>{@render children()}</p>
  <div class="actions">{@render actions?.()}</div>
</div>

<style>
  .banner {
    --tone: var(--accent);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 10px;
    padding: 8px 24px;
    border-bottom-width: 1px;
    border-bottom-style: solid;
    border-bottom-color: color-mix(in srgb, var(--tone) 30%, var(--line));
    background: color-mix(in srgb, var(--tone) 10%, var(--paper));
    color: var(--tone);
  }

  .failing {
    --tone: var(--no);
  }

  p,
  .actions {
    color: var(--ink);
  }

  p :global(strong) {
    font-weight: 600;
  }

  .actions {
    display: flex;
    gap: 6px;
  }
</style>
