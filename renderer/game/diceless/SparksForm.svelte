<!-- @component Sparks. A new chain is typed blind, with only the word before in sight; an old one is edited whole. -->
<script lang="ts">
  import { tidy } from '#shared/marks/words.ts';
  import { CHAIN_LENGTH, ELEMENT_FACES, ELEMENTS } from '#shared/systems/diceless/rules/sparks.ts';
  import type { SparksMark } from '#shared/systems/diceless/sparks.ts';
  import { verdictOf } from '#shared/systems/diceless/verdict.ts';
  import Choice from '../../ui/Choice.svelte';
  import Form from '../../ui/Form.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';

  type Props = { mark?: SparksMark; asked?: string; onwrite: (mark: SparksMark) => void };

  const { mark, asked = '', onwrite }: Props = $props();
  const id = $props.id();

  const OPTIONS = ELEMENTS.map((value) => ({ value, label: value }));

  // svelte-ignore state_referenced_locally
  const draft = $state({
    question: mark?.question ?? asked,
    element: mark ? mark.element : ELEMENTS[0],
    chain: mark ? [...(mark.chain.length > 0 ? mark.chain : [mark.fell ?? mark.result])] : [],
  });
  let word = $state('');
  let box: HTMLElement | undefined = $state();
  const faces = $derived(draft.element ? ELEMENT_FACES[draft.element].join(', or ') : '');
  const isLast = $derived(draft.chain.length === CHAIN_LENGTH - 1);

  /** False while the chain goes on, which keeps the form open. */
  function send(): boolean {
    if (!mark) {
      box?.focus();
      if (word.trim()) draft.chain.push(word);
      word = '';
      if (draft.chain.length < CHAIN_LENGTH) return false;
    }
    const chain = draft.chain.map(tidy).filter(Boolean);
    const inspiration = chain.at(-1);
    if (!inspiration) throw new Error('The chain needs a word.');
    const { element, question } = draft;
    onwrite({
      kind: 'sparks',
      owner: mark?.owner,
      question: tidy(question),
      element,
      // A mark that was typed with only its result gains no chain.
      chain: mark?.chain.length === 0 && inspiration === (mark.fell ?? mark.result) ? [] : chain,
      ...verdictOf(inspiration, mark, mark?.chain.at(-1)),
    });
    return true;
  }

  function stepBack(event: KeyboardEvent): void {
    if (event.key !== 'Backspace' || word || event.repeat || draft.chain.length === 0) return;
    event.preventDefault();
    word = draft.chain.pop() ?? '';
  }
</script>

<Form title="Sparks" submit={mark ? 'Save' : isLast ? 'Finish' : 'Next word'} onsubmit={send}>
  <WordsInput aria-label="Question" placeholder="An open question: what, who, why?" bind:value={draft.question} />
  <Choice label="The element that fits" labelled first={asked !== ''} options={OPTIONS} bind:value={draft.element} />
  {#if mark}
    <div class="link-up">
      {#each draft.chain.keys() as index (index)}
        <input class="prose" aria-label="Word {index + 1}" bind:value={draft.chain[index]} />
      {/each}
    </div>
  {:else}
    <div class="link-up">
      <p {id} class="prose" aria-live="polite"><i>{draft.chain.at(-1) ?? faces}</i> brings to mind</p>
      <input
        class="prose"
        aria-label="Next word"
        aria-describedby={id}
        autocomplete="off"
        bind:this={box}
        bind:value={word}
        onkeydown={stepBack}
      />
    </div>
  {/if}
  {#snippet footer()}
    {#if !mark}
      <p class="hint">
        Word {Math.min(draft.chain.length + 1, CHAIN_LENGTH)} of {CHAIN_LENGTH}. Take the first that comes.
      </p>
    {/if}
  {/snippet}
  {#snippet rule()}
    <p>
      Pick whichever element suits your question, and write down a word. Answer it at once with another, and so on until
      you have five. Take the fifth as your inspiration.
    </p>
    <ul class="unlisted">
      {#each ELEMENTS as element (element)}<li><b>{element}:</b> {ELEMENT_FACES[element].join(', or ')}</li>{/each}
    </ul>
  {/snippet}
</Form>

<style>
  .link-up {
    display: flex;
    align-items: center;
    gap: 8px;
  }

  .link-up input {
    flex: 1;
    width: 0;
    min-width: 5em;
  }

  .link-up p {
    color: var(--muted);
    overflow-wrap: anywhere;
  }

  i {
    color: var(--ink);
  }
</style>
