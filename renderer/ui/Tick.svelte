<!-- @component A checkbox with its words. -->
<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => unknown;
  }

  let { label, hint, checked = $bindable(), disabled, onchange }: Props = $props();
</script>

<label>
  <input type="checkbox" {disabled} bind:checked onchange={(event) => onchange?.(event.currentTarget.checked)} />
  <span>
    {label}{#if hint}<span class="hint">{hint}</span>{/if}
  </span>
</label>

<style>
  label {
    display: flex;
    gap: 8px;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 15px;
    height: 15px;
    margin: 3px 0 0;
  }

  .hint {
    display: block;
  }
</style>
