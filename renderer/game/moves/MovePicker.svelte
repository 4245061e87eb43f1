<!-- @component Finds a move by a few letters of its name. -->
<script lang="ts">
  import fuzzysort from 'fuzzysort';
  import Choices from '../../ui/Choices.svelte';
  import { Combobox } from '../../ui/combobox.svelte.ts';
  import Form from '../../ui/Form.svelte';
  import { firstSentence, type Listed } from './listed.ts';

  type Props = {
    moves: readonly Listed[];
    /** They come first until something is typed. */
    recent: readonly Listed[];
    onpick: (listed: Listed) => unknown;
  };

  const { moves, recent, onpick }: Props = $props();
  const id = $props.id();
  let query = $state('');

  const found = $derived.by(() => {
    if (!query.trim()) return [...new Set([...recent, ...moves])];
    const options = { keys: ['title', 'group'], threshold: 0.3 };
    return fuzzysort.go(query, moves, options).map(({ obj }) => obj);
  });
  const box = new Combobox(id, { items: () => found, keyOf: (each) => each.id });

  function pick(): unknown {
    if (!box.chosen) throw new Error(`No move is called “${query}”.`);
    return onpick(box.chosen);
  }
</script>

<Form title="Move" submit="Choose" onsubmit={pick}>
  <input {...box.field} aria-label="Move" placeholder="Find a move" bind:value={query} oninput={() => box.reset()} />
  <Choices
    {box}
    label="Moves"
    items={found}
    nameOf={({ title }) => title}
    hintOf={({ move, group }) => firstSentence(move) || group}
    rows={Math.min(7, moves.length)}
  >
    No move has such a name.
  </Choices>
  {#snippet footer()}<p class="hint">In the text, type / and a few letters of a move.</p>{/snippet}
</Form>

<style>
  input {
    font-size: 16px;
  }
</style>
