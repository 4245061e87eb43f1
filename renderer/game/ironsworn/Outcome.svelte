<!-- @component Under the latest move: what the book says of its outcome, and a key for each thing that may follow. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { unlink } from '#shared/markdown/links.ts';
  import type { Commands } from '../../core/commands.svelte.ts';
  import RuleText from '../common/RuleText.svelte';
  import { MOST_FOLLOW_UPS, type Aftermath } from './aftermath.svelte.ts';

  const { aftermath, commands }: { aftermath: Aftermath; commands: Commands } = $props();
  const { text, burn, followUps } = $derived(aftermath);
</script>

{#snippet offer(title: string, onclick: () => unknown, command?: string, isOpen = true)}
  <button class="button" disabled={!isOpen} {onclick}>
    {unlink(title)}
    {#if command && isOpen}<kbd aria-hidden="true">{commands.keyLabel(command)}</kbd>{/if}
  </button>
{/snippet}

<!-- The cursor stays in the text. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="outcome" role="group" aria-label="What follows" onmousedown={(event) => event.preventDefault()}>
  <div class="says">
    <RuleText {text} onlink={(address) => aftermath.followAddress(address)} />
    <button class="close" aria-label="Hide what follows" title="Hide" onclick={() => aftermath.hide()}>
      <X size={14} />
    </button>
  </div>
  <div class="offers">
    {#if burn}<span class="burn">
        {@render offer(burn.title, () => commands.run('ironsworn.burn'), 'ironsworn.burn')}
      </span>{/if}
    {#each followUps as followUp, index (index)}
      {#if !followUp.isDone}
        {const command = $derived(index < MOST_FOLLOW_UPS ? `ironsworn.follow${index + 1}` : undefined)}
        {@render offer(followUp.title, () => aftermath.click(index), command, aftermath.isOpen(followUp))}
      {/if}
    {/each}
  </div>
</div>

<style>
  .outcome {
    padding: 4px 0 6px 16px;
    font: 13px/1.45 var(--controls);
    white-space: normal;
  }

  /* The book's words are quieter than the story's. */
  .says {
    --ink: var(--muted);

    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: 8px;
  }

  .close {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: var(--radius);
    color: var(--muted);
  }

  .close:hover {
    background: var(--hover);
  }

  .offers:has(button) {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 8px;
    user-select: none;
  }

  .button {
    max-width: 100%;
    padding: 3px 9px;
    white-space: normal;
    text-align: left;
  }

  .burn .button {
    border-color: var(--accent);
    background: var(--wash);
    color: var(--accent);
  }
</style>
