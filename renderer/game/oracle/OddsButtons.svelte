<!-- @component The buttons under a question, each with its true chance of a Yes. -->
<script lang="ts">
  import { unlink } from '#shared/markdown/links.ts';
  import { showMention } from '#shared/systems/facts/fact.ts';
  import { askingAt, chanceOf } from '#shared/systems/oracle/ask.ts';
  import { towards } from '#shared/systems/oracle/by-d100.ts';
  import { modifierOf } from '#shared/systems/oracle/rules/d100.ts';
  import { percent } from '#shared/text/figures.ts';
  import type { Commands } from '../../core/commands.svelte.ts';
  import { STEPS, type Asker } from './asker.svelte.ts';

  const { asker, commands }: { asker: Asker; commands: Commands } = $props();
  const { terms, settings, weighing } = $derived(asker);

  const buttons = $derived.by(() => {
    const own = asker.ownOnButtons;
    if (own) return own.steps.map((step, index) => ({ step, title: own.name, chance: own.chances[index] ?? null }));
    return STEPS.map((step) => {
      const asking = askingAt(step, settings, terms);
      return { step, title: `Ask the ${asking.by} oracle`, chance: chanceOf(asking, settings) };
    });
  });
</script>

<!-- The cursor stays in the text, or the buttons would go from under the click. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="asking" role="group" aria-label="Ask the oracle" onmousedown={(event) => event.preventDefault()}>
  <div class="weighed" aria-live="polite">
    {#each terms as term, index (index)}
      <span class={term.struck ? 'struck' : term.relevance < 0 ? 'yes' : 'no'}>
        <span class="name">{unlink(showMention(term))}</span>
        {term.struck ? 'overlaps' : towards(modifierOf(term))}
      </span>
    {/each}
    {#each weighing.mistakes as mistake, index (index)}<span>{mistake}</span>{/each}
  </div>
  <div class="buttons">
    {#each buttons as { step, title, chance }, index (index)}
      <button
        class="button"
        title={commands.withKey(title, `oracle.ask${index + 1}`)}
        onclick={() => commands.run(`oracle.ask${index + 1}`)}
      >
        {step}
        {#if chance !== null}<span class="hint">{percent(chance)}</span>{/if}
      </button>
    {/each}
    <button class="button" onclick={() => commands.run('oracle.ask')}>
      More… <kbd aria-hidden="true">{commands.keyLabel('oracle.ask')}</kbd>
    </button>
  </div>
</div>

<style>
  .asking {
    padding: 6px 0 4px;
    font: 13.5px/1.45 var(--controls);
    white-space: normal;
    user-select: none;
  }

  .buttons,
  .weighed {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .button {
    padding: 4px 10px;
  }

  .button .hint {
    font-variant-numeric: tabular-nums;
  }

  .button:hover .hint {
    color: inherit;
  }

  /* Tall enough for the list of completions to lie over it, and leave the chances in sight. */
  .weighed:has(span) {
    align-items: center;
    gap: 2px 16px;
    min-height: 34px;
    margin-bottom: 4px;
    color: var(--muted);
    font-size: 13px;
  }

  .name {
    margin-right: 2px;
    color: var(--ink);
    font: 14.5px var(--prose);
  }

  .yes {
    color: var(--yes);
  }

  .no {
    color: var(--no);
  }

  .struck .name {
    color: inherit;
    text-decoration: line-through;
  }
</style>
