<!--
  @component Picks any number of things, from those offered or in the player's own words. In its box, Enter takes the
  offer that the typed words lead to, or else the words themselves. The chips are one Tab stop, walked by arrow keys.
-->
<script lang="ts">
  import { flushSync } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { tidy } from '#shared/marks/words.ts';
  import { unlink } from '#shared/markdown/links.ts';
  import { offerFor } from './offers.ts';

  interface Props {
    label: string;
    placeholder: string;
    offers: readonly string[];
    chosen: string[];
  }

  let { label, placeholder, offers, chosen = $bindable() }: Props = $props();
  const id = $props.id();

  /** So many offers are shown at first, and so many more each time that they are asked for. Typing finds them all. */
  const [FIRST_SHOWN, MORE_SHOWN] = [3, 12];

  let typed = $state('');
  let stop = $state(0);
  let shown = $state(FIRST_SHOWN);
  let box: HTMLElement;
  let isPressing = false;
  const meant = $derived(offerFor(typed, offers));
  const chips = $derived([...new Set([...offers.slice(0, shown), ...chosen, ...(meant ? [meant] : [])])]);
  const more = $derived(offers.filter((offer) => !chips.includes(offer)).length);

  function take(): void {
    const pick = meant ?? tidy(typed);
    if (pick && !chosen.includes(pick)) chosen = [...chosen, pick];
    typed = '';
  }

  function toggle(chip: string): void {
    chosen = chosen.includes(chip) ? chosen.filter((each) => each !== chip) : [...chosen, chip];
  }

  /** Words that the mouse leaves are taken only when it is let go, or their chip would move things from under the click. */
  function release(): void {
    isPressing = false;
    if (typed && document.activeElement !== box) take();
  }

  function showMore({ currentTarget }: MouseEvent & { currentTarget: HTMLElement }): void {
    const [toolbar, first] = [currentTarget.parentElement, shown];
    const hadKeyboard = document.activeElement === currentTarget;
    shown += MORE_SHOWN;
    flushSync();
    if (hadKeyboard) toolbar?.querySelectorAll('button')[first]?.focus();
  }

  function walked(index: number): HTMLButtonAttributes {
    return {
      type: 'button',
      tabindex: index === Math.min(stop, chips.length - 1) ? 0 : -1,
      onfocus: () => (stop = index),
      onkeydown: walk,
      onmousedown: (event) => event.preventDefault(),
    };
  }

  function enter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !typed.trim()) return;
    take();
    if (!event.ctrlKey && !event.metaKey) event.preventDefault();
  }

  function walk({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { previousElementSibling: before, nextElementSibling: after } = currentTarget;
    const next = key === 'ArrowRight' ? after : key === 'ArrowLeft' ? before : null;
    if (next instanceof HTMLElement) next.focus();
  }
</script>

<svelte:window
  onmousedowncapture={() => (isPressing = true)}
  onmouseupcapture={release}
  onclickcapture={release}
  onkeydowncapture={release}
/>

<div class="picks">
  <label for={id}>{label}</label>
  <div class="line">
    <input
      {id}
      aria-label={label}
      {placeholder}
      autocomplete="off"
      style:width="{typed.length + 2}ch"
      bind:this={box}
      bind:value={typed}
      onkeydown={enter}
      onblur={() => isPressing || take()}
    />
    {#if chips.length > 0}
      <div class="chips" role="toolbar" aria-label="{label}: choices">
        {#each chips as chip, index (chip)}
          <button
            class={['button small', { meant: chip === meant }]}
            aria-pressed={chosen.includes(chip)}
            {...walked(index)}
            onclick={() => (chip === meant ? take() : toggle(chip))}
          >
            {unlink(chip)}
          </button>
        {/each}
        {#if more > 0}<button class="link" {...walked(chips.length)} onclick={showMore}>{more} more</button>{/if}
      </div>
    {/if}
  </div>
</div>

<style>
  .picks {
    display: grid;
    grid-template-columns: 8.25em minmax(0, 1fr);
    align-items: baseline;
    gap: 8px;
  }

  label {
    color: var(--muted);
    font-size: 13px;
    font-weight: 500;
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px;
  }

  input {
    min-width: 10em;
    max-width: 100%;
    padding-block: 3px;
  }

  .chips {
    display: contents;
  }

  .link {
    padding-inline: 4px;
    font-size: 13px;
  }

  .button {
    white-space: normal;
  }

  .button[aria-pressed='true']::before {
    content: '✓' / '';
  }

  .meant {
    border-style: dashed;
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
