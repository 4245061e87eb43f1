<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    icon: Component<{ size?: number }>;
    label: string;
  }

  const { icon: Icon, label, ...rest }: Props = $props();
</script>

<button type="button" aria-label={label} title={label} {...rest}><Icon size={16} /></button>

<style>
  button {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 6px;
    color: var(--muted);
  }

  button:hover:enabled {
    background: var(--hover);
    color: var(--ink);
  }
</style>
