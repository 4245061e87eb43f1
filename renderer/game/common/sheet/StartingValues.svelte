<!-- @component The fields in which a sheet's starting values are rolled or filled in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isRolled, type Beginner } from '#shared/systems/sheets/starting.ts';
  import { figure } from '#shared/text/figures.ts';
  import { useCore } from '../../../core/core.ts';
  import Field from '../../../ui/Field.svelte';
  import { rollsRealDice } from '../rolls.ts';
  import type { Starting } from './starting.ts';

  let { beginner, starting = $bindable() }: { beginner: Beginner; starting: Starting } = $props();
  const core = useCore('dice', 'settings', 'stage');
  const rows = $derived(beginner.rows(starting));
  const workedOut = $derived(rows.filter(({ kind, value }) => kind === 'derived' && typeof value === 'number'));
  const hasDice = $derived(beginner.fields.some(isRolled));
  const isAsRolled = (name: string): boolean => starting.rolls[name]?.value === starting.values[name];

  /** What the player has typed stays. */
  function roll(): void {
    const typed = Object.entries(starting.values).filter(([name]) => !isAsRolled(name));
    for (const { name, ...rolled } of beginner.roll({ ...starting, values: Object.fromEntries(typed) }, core.dice)) {
      starting.values[name] = rolled.value;
      starting.rolls[name] = rolled;
    }
  }

  // The player sees the dice before keeping them.
  untrack(() => {
    if (Object.keys(starting.rolls).length === 0 && !rollsRealDice(core))
      queueMicrotask(() => core.stage.attempt(roll));
  });
</script>

<div class="values">
  {#each beginner.fields as field (field.name)}
    {const { name } = $derived(field)}
    {const row = $derived(rows.find((each) => each.name === name))}
    {#if field.kind === 'text'}
      <div class="text">
        <Field label={name}>
          <input class="prose" maxlength="500" placeholder={field.written} bind:value={starting.values[name]} />
        </Field>
      </div>
    {:else}
      {const faces = $derived(isAsRolled(name) && starting.rolls[name]?.faces.join(' '))}
      <div class="number">
        <Field label={name} hint={isRolled(field) ? [field.written, faces].filter(Boolean).join(': ') : undefined}>
          <input type="number" placeholder={String(row?.value ?? '')} bind:value={starting.values[name]} />
        </Field>
        {#if field.max}
          <label class="top">
            of <input
              type="number"
              aria-label="Top of {name}"
              placeholder={String(row?.max ?? '')}
              bind:value={starting.tops[name]}
            />
          </label>
        {/if}
      </div>
    {/if}
  {/each}
</div>
{#if hasDice || workedOut.length > 0}
  <div class="row">
    {#if hasDice}
      <button type="button" class="button small" onclick={() => core.stage.attempt(roll)}>
        {Object.keys(starting.rolls).length > 0 ? 'Roll again' : 'Roll for me'}
      </button>
    {/if}
    <span class="hint" role="status">
      {workedOut.map(({ name, value }) => `${name} ${figure(Number(value))}`).join(' · ')}
    </span>
  </div>
{/if}

<style>
  .values {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 14px;
  }

  .text {
    flex: 1 1 14em;
  }

  .number {
    display: flex;
    align-items: flex-start;
    gap: 6px;
  }

  input {
    height: 34px;
  }

  input[type='number'] {
    width: 4.6em;
  }

  .top {
    margin-top: calc(13px * 1.45 + 4px);
    color: var(--muted);
    white-space: nowrap;
  }
</style>
