<!-- @component What a waiting question is offered: the odds of a Yes or, if it is an open one, ways to find an answer. -->
<script lang="ts">
  import type { Needs } from '../../core/core.ts';
  import { recentTables } from '../common/tables/recent.ts';
  import type { Asker } from './asker.svelte.ts';
  import OddsButtons from './OddsButtons.svelte';

  const { asker, commands, memory }: { asker: Asker } & Needs<'commands' | 'memory'> = $props();

  const TABLES_OFFERED = 3;
  const tables = $derived(recentTables({ memory }).filter((name) => name !== 'Inspire'));
</script>

{#snippet command(id: string, label: string)}
  {#if commands.has(id)}
    <button class="button" onclick={() => commands.run(id)}>
      {label} <kbd aria-hidden="true">{id === 'oracle.ask' ? '' : commands.keyLabel(id)}</kbd>
    </button>
  {/if}
{/snippet}

{#if asker.isOpen && (commands.has('inspire') || commands.has('sparks.strike'))}
  <!-- The cursor stays in the text, or the buttons would go from under the click. -->
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <div role="group" aria-label="Answer the question" onmousedown={(event) => event.preventDefault()}>
    {@render command('inspire', 'Inspire')}
    {#each commands.has('table.roll') ? tables.slice(0, TABLES_OFFERED) : [] as name (name)}
      <button class="button" onclick={() => commands.run('table.roll', name)}><span>{name}</span></button>
    {/each}
    {@render command('table.roll', 'A table…')}
    {@render command('sparks.strike', 'Sparks…')}
    {@render command('oracle.ask', 'Yes or no…')}
  </div>
{:else}
  <OddsButtons {asker} {commands} />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    padding: 6px 0 4px;
    font: 13.5px/1.45 var(--controls);
    user-select: none;
  }

  .button {
    padding: 4px 10px;
  }

  span {
    max-width: 14em;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  kbd:empty {
    display: none;
  }
</style>
