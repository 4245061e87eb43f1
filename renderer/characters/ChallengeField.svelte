<!-- @component The challenge of an award, as one digit. 0 is ten. -->
<script lang="ts">
  import Field from '../ui/Field.svelte';

  let { value = $bindable(), first }: { value: number | null; first?: boolean } = $props();

  function oninput(event: Event): void {
    const input = event.currentTarget as HTMLInputElement;
    const { data } = event as InputEvent;
    const digit = data?.match(/\d/g)?.at(-1);
    if (digit) value = Number(digit) || 10;
    else if (!data) value = null;
    input.value = String(value ?? '');
  }
</script>

<Field label="Challenge">
  <input
    inputmode="numeric"
    autocomplete="off"
    placeholder="1–10"
    title="From 1 to 10, for experience. Type 0 for ten."
    data-first={first || undefined}
    {value}
    {oninput}
  />
</Field>

<style>
  input {
    width: 5em;
  }
</style>
