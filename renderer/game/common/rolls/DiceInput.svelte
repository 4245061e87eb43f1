<!-- @component A field for dice expressions, with any mistake pointed at underneath, or else what its modifiers do. -->
<script lang="ts">
  import { Mistake } from '#shared/dice/tokens.ts';
  import type { SheetDice } from './sheet-dice.ts';

  let { value = $bindable(), reader }: { value: string; reader: SheetDice } = $props();
  const id = $props.id();
  const reading = $derived(value.trim() ? reader.read(value) : null);
  const mistake = $derived(reading && 'error' in reading ? reading.error : null);
  const meaning = $derived(reading && !mistake ? reader.meaning(value, reading) : '');
</script>

<div>
  <input
    aria-label="Dice"
    aria-invalid={mistake !== null}
    aria-describedby={id}
    placeholder="2d6+1, 4d6kh3, d66, d20+Might >= 14…"
    autocomplete="off"
    spellcheck="false"
    bind:value
  />
  <p {id} class={meaning ? 'hint meaning' : 'error'} aria-live="polite">
    {#if mistake instanceof Mistake}
      {const { from, to, message } = $derived(mistake)}
      <code>
        {value.slice(Math.max(0, from - 24), from)}<mark>
          {value.slice(from, Math.min(to, from + 24)) || ' '}
        </mark>{value.slice(to, to + 12)}
      </code>
      {message}
    {:else if mistake}
      <span class="lacking">{mistake.message}</span>
    {:else if meaning}
      {meaning}
    {/if}
  </p>
</div>

<style>
  input {
    width: 100%;
    font-size: 16px;
  }

  .meaning,
  .lacking {
    display: block;
    margin: 6px 0 0 10px;
  }

  code {
    display: inline-block;
    margin: 6px 6px 0 10px;
    color: var(--ink);
    white-space: pre;
  }

  mark {
    border-bottom: 2px solid var(--no);
    background: color-mix(in srgb, var(--no) 16%, transparent);
    color: inherit;
  }
</style>
