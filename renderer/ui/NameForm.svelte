<!-- @component A form that asks for one line of text. -->
<script lang="ts">
  import Form from './Form.svelte';
  import WordsInput from './WordsInput.svelte';

  type Props = {
    title: string;
    label?: string;
    submit: string;
    value?: string;
    hint?: string;
    onsubmit: (text: string) => unknown;
  };

  let { title, label = 'Name', submit, value = '', hint, onsubmit }: Props = $props();

  function send(): unknown {
    if (!value.trim()) throw new Error('Type something first.');
    return onsubmit(value.trim());
  }
</script>

<Form {title} {submit} onsubmit={send}>
  <WordsInput aria-label={label} placeholder={label} bind:value />
  {#snippet footer()}{#if hint}<span class="hint">{hint}</span>{/if}{/snippet}
</Form>
