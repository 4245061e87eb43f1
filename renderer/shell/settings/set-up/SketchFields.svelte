<!-- @component A paragraph about someone or something, and their Facts and Themes where the campaign has those. -->
<script lang="ts">
  import { useCore } from '../../../core/core.ts';
  import Field from '../../../ui/Field.svelte';
  import type { Sketch } from './beginning.ts';

  interface Props {
    sketch: Sketch;
    label: string;
    rows: number;
    examples: Sketch;
  }

  let { sketch = $bindable(), label, rows, examples }: Props = $props();
  const { settings } = useCore('settings');
</script>

<Field {label}>
  <textarea class="prose" {rows} placeholder={examples.about} bind:value={sketch.about}></textarea>
</Field>
{#if settings.isOn('facts')}
  <div>
    <Field label="Facts" hint="What is true, one to a line, such as Strong (2).">
      <textarea class="prose" rows="3" placeholder={examples.facts} bind:value={sketch.facts}></textarea>
    </Field>
    <Field label="Themes" hint="What the story is about, one to a line.">
      <textarea class="prose" rows="3" placeholder={examples.themes} bind:value={sketch.themes}></textarea>
    </Field>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 16px;
  }
</style>
