<!-- @component A strip of tabs, across or down, over the part that they show. -->
<script lang="ts" generics="Name extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly Name[];
    value: Name;
    vertical?: boolean;
    children: Snippet;
  }

  let { label, tabs, value = $bindable(), vertical, children }: Props = $props();
  const id = $props.id();
  const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (tabs.indexOf(value) + step + tabs.length) % tabs.length;
    value = tabs[next] ?? value;
    (event.currentTarget.parentElement?.children[next] as HTMLElement).focus();
  }
</script>

<div class={['tabs', { vertical }]}>
  <div role="tablist" aria-label={label} aria-orientation={vertical ? 'vertical' : 'horizontal'}>
    {#each tabs as tab (tab)}
      <button
        type="button"
        role="tab"
        aria-selected={tab === value}
        aria-controls={id}
        tabindex={tab === value ? 0 : -1}
        onclick={() => (value = tab)}
        {onkeydown}
      >
        {tab}
      </button>
    {/each}
  </div>
  <div {id} role="tabpanel" aria-label={value} tabindex="0">{@render children()}</div>
</div>

<style>
  .tabs {
    display: flex;
    flex-direction: column;
    gap: 14px;
    height: 100%;
    min-height: 0;
  }

  [role='tablist'] {
    display: flex;
    flex: none;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--line);
  }

  button {
    flex: 1;
    padding: 3px 10px;
    border-radius: 6px;
    color: color-mix(in srgb, var(--muted) 80%, var(--ink));
    text-align: center;
    white-space: nowrap;
  }

  [aria-selected='true'] {
    background: var(--paper);
    color: var(--ink);
    font-weight: 600;
  }

  [role='tabpanel'] {
    flex: 1;
    min-width: 0;
    min-height: 0;
    margin: 0 -16px;
    padding: 2px 16px 16px;
    overflow: hidden auto;
    outline-offset: -2px;
  }

  .vertical {
    flex-direction: row;
    gap: 36px;
  }

  .vertical > [role='tablist'] {
    flex-direction: column;
    gap: 2px;
    width: 170px;
    background: none;
  }

  .vertical > div > button {
    flex: none;
    padding: 6px 10px;
    text-align: left;
  }

  .vertical > div > [aria-selected='true'] {
    background: var(--wash);
    color: var(--accent);
  }
</style>
