<!-- @component One of a few, as a row of chips. One Tab stop; the arrow keys choose. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string; note?: string }[];
    value: Value;
    /** Shows the label before the chips. Otherwise only a screen reader has it. */
    labelled?: boolean;
    /** Takes the keyboard when its form opens. */
    first?: boolean;
    onchange?: (value: Value) => unknown;
  }

  let { label, options, value = $bindable(), labelled, first, onchange }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<div class="choice" role="radiogroup" aria-label={label}>
  {#if labelled}<span class="name">{label}</span>{/if}
  {#each options as option (option.label)}
    {const checked = $derived(option.value === value)}
    <label class={{ checked }}>
      <input
        type="radio"
        {name}
        {checked}
        data-first={(first && checked) || undefined}
        onchange={() => choose(option.value)}
      />
      {option.label}
      {#if option.note}<span class="note">{option.note}</span>{/if}
    </label>
  {/each}
</div>

<style>
  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .name {
    margin-right: 2px;
    color: var(--muted);
    font-size: 13px;
    font-weight: 500;
  }

  label {
    position: relative;
    padding: 3px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    white-space: nowrap;
  }

  label:hover {
    background: var(--hover);
  }

  label.checked {
    border-color: var(--accent);
    background: var(--wash);
    box-shadow: inset 0 0 0 0.5px var(--accent);
    color: var(--accent);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }

  .note {
    margin-left: 2px;
    color: var(--muted);
    font-size: 12px;
  }
</style>
