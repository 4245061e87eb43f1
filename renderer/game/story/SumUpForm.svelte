<script lang="ts">
  import Form from '../../ui/Form.svelte';

  let { name, words, onwrite }: { name: string; words: string; onwrite: (words: string) => unknown } = $props();
</script>

<Form title="Sum up “{name}”" submit="Save" onsubmit={() => onwrite(words)}>
  <input class="prose" aria-label="Summary" placeholder="What happened, in one line?" bind:value={words} />
  {#snippet footer()}<span class="hint">It stands under the title, and in the story so far.</span>{/snippet}
</Form>
