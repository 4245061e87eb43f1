<!-- @component One truth: the book's options, and a place for the player's own. -->
<script lang="ts">
  import { withoutLinks } from '#shared/systems/ironsworn/links.ts';
  import type { Truth } from '#shared/systems/ironsworn/rulebook.ts';
  import { plainWords } from '#shared/tables/calls.ts';
  import FacesField from '../../common/rolls/FacesField.svelte';
  import RuleText from '../../common/RuleText.svelte';
  import type { Settled } from './answers.ts';

  interface Props {
    truth: Truth;
    settled: Settled;
    /** The player rolls real dice, and is asked for their faces. */
    isReal: boolean;
    onroll: (faces: string) => unknown;
  }

  let { truth, settled = $bindable(), isReal, onroll }: Props = $props();
  let faces = $state('');
  const group = $props.id();
</script>

<div class="choice">
  <div class="options" role="radiogroup" aria-label={truth.name}>
    {#each truth.options as { summary, text, table }, option (option)}
      {const checked = $derived(option === settled.option)}
      <div class={['option', { checked }]}>
        <label>
          <input type="radio" name={group} {checked} onchange={() => (settled = { own: settled.own, option })} />
          {withoutLinks(summary)}
        </label>
        {#if checked}
          <div class="more">
            <RuleText text={withoutLinks(text.replace(summary, ''))} />
            {#if table}
              <select
                aria-label="Which?"
                bind:value={() => settled.detail ?? '', (detail) => (settled = { ...settled, detail })}
              >
                <option value="">Leave it open</option>
                {#each table.rows as row (row)}<option>{plainWords(row.text)}</option>{/each}
              </select>
            {/if}
          </div>
        {/if}
      </div>
    {/each}
  </div>
  <div class="own">
    <input
      class="prose"
      aria-label="{truth.name}, in your own words"
      placeholder="Or in your own words"
      bind:value={() => (settled.option === undefined && settled.own) || '', (own) => (settled = { own })}
    />
    {#if isReal}<FacesField dice="d100" inline bind:value={faces} />{/if}
    <button class="button" onclick={() => onroll(faces)}>Roll</button>
    <button class="link" disabled={settled.option === undefined && !settled.own} onclick={() => (settled = {})}>
      Clear
    </button>
  </div>
</div>

<style>
  .choice {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    min-height: 0;
  }

  .options {
    display: grid;
    overflow-y: auto;
    align-content: start;
    gap: 6px;
  }

  .option {
    border: 1px solid var(--line);
    border-radius: 10px;
  }

  .checked {
    border-color: var(--accent);
  }

  label {
    display: flex;
    align-items: start;
    gap: 9px;
    padding: 7px 11px;
    border-radius: inherit;
    font: 14.5px/1.4 var(--prose);
    cursor: pointer;
  }

  .option:not(.checked) label:hover {
    background: var(--hover);
  }

  label input {
    flex: none;
    margin: 4px 0 0;
  }

  .more {
    display: grid;
    gap: 6px;
    padding: 0 11px 9px 33px;
  }

  .more :global(p) {
    color: var(--muted);
    font-size: 13px;
  }

  .own {
    display: flex;
    gap: 10px;
  }

  .own :global([size]) {
    width: 5em;
  }

  .own input {
    flex: 1;
    min-width: 0;
  }
</style>
