<!-- @component The tables of one file or paste, as they were understood. Problems are never cut short. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import type { ReadingChoices } from '#shared/tables/table.ts';
  import { counted } from '#shared/text/figures.ts';
  import Field from '../../ui/Field.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { edited, reread, unplaced, type Offered } from './offered.ts';
  import PreviewRows from './PreviewRows.svelte';

  type Props = { offered: Offered; onchange: (how: (offered: Offered) => Offered) => void };

  const { offered, onchange }: Props = $props();
  const MOST_TABLES = 50;

  let all = $state(false);
  const { tables } = $derived(offered);
  const shown = $derived(
    [...tables.entries()].filter(([index, table]) => all || index < MOST_TABLES || table.problems.length > 0),
  );

  const choose = (index: number, choices: ReadingChoices): void => onchange((each) => reread(each, index, choices));
</script>

<h3 class="caption">{offered.label}</h3>
{#if offered.fault}<p class="error" role="alert">{offered.fault}</p>{/if}
{#if unplaced(offered) > 0}
  <p class="error" role="alert">
    This way of reading has no place for {counted(unplaced(offered), 'change')} of yours. Choose the earlier way to get it
    all back.
  </p>
{/if}
{#each shown as [index, table] (index)}
  {const { name, dice, problems, guesses, reading } = $derived(table)}
  <div class="table" role="group" aria-label={name}>
    <h4><span class="prose">{name}</span> <span class="hint">{dice ?? 'cannot be rolled'}</span></h4>
    {#if reading && reading !== tables[index - 1]?.reading}
      <div class="row reading">
        {#if reading.rolls.length > 1}
          <Field label="Roll" inline>
            <select
              value={reading.roll}
              onchange={({ currentTarget }) => choose(index, { roll: currentTarget.value, heading: reading.heading })}
            >
              {#each reading.rolls as roll (roll)}<option>{roll}</option>{/each}
            </select>
          </Field>
        {/if}
        {#if reading.heading !== undefined}
          <Tick
            label="First row is a heading"
            checked={reading.heading}
            onchange={(heading) => choose(index, { heading })}
          />
        {/if}
      </div>
    {/if}
    <div aria-live="polite">
      {#each problems as problem, index (index)}
        {#if guesses?.includes(problem)}
          <p class="hint guess"><Info size={14} aria-label="Assumed" />{problem}</p>
        {:else}
          <p class="error">{problem}</p>
        {/if}
      {/each}
    </div>
    {#if dice ?? table.strays}
      <PreviewRows
        {table}
        most={tables.length > 3 ? 4 : 100}
        onedit={(row, typed) => onchange((each) => edited(each, index, row, typed))}
      />
    {/if}
  </div>
{/each}
{#if shown.length < tables.length}
  <button class="link" onclick={() => (all = true)}>Show {counted(tables.length - shown.length, 'more table')}</button>
{/if}

<style>
  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }

  h4 {
    margin: 0;
    font-weight: 400;
  }

  .prose {
    margin-right: 4px;
    font-weight: 600;
  }

  .reading {
    gap: 4px 16px;
    font-size: 13px;
  }

  select {
    max-width: 22em;
    padding-block: 2px;
  }

  .guess {
    display: flex;
    gap: 6px;
    margin-block: 2px;
  }

  .guess :global(svg) {
    flex: none;
    margin-top: 2px;
    color: var(--accent);
  }
</style>
