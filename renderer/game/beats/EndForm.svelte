<!-- @component Ends a scene: which of the three tests it meets, and the answer to its question. -->
<script lang="ts">
  import { tidy } from '#shared/marks/words.ts';
  import type { Ending } from '#shared/systems/beats/rules/beats.ts';
  import type { SceneEndMark } from '#shared/systems/beats/scene.ts';
  import Choice from '../../ui/Choice.svelte';
  import Form from '../../ui/Form.svelte';
  import Words from '../../ui/Words.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';

  type Props = { question?: string; mark: SceneEndMark; submit?: string; onwrite: (mark: SceneEndMark) => void };

  const { question, mark, submit = 'End it', onwrite }: Props = $props();
  // svelte-ignore state_referenced_locally
  const draft = $state({ answer: mark.answer, ending: mark.ending });

  const TESTS: readonly { value: Ending | undefined; label: string }[] = [
    { value: 'question answered', label: 'The question is answered' },
    { value: 'options used up', label: 'The options are used up' },
    { value: 'winner plain', label: 'It is plain who wins' },
  ];
</script>

<Form title="End the scene" {submit} onsubmit={() => onwrite({ ...mark, ...draft, answer: tidy(draft.answer) })}>
  {#if question}<p class="prose"><i><Words text={question} /></i></p>{/if}
  <WordsInput aria-label="Answer" placeholder="How did it come out?" bind:value={draft.answer} />
  <Choice label="It is over because" options={TESTS} bind:value={draft.ending} />
  {#snippet footer()}{#if mark.minutes}<p class="hint">{mark.minutes} min at play</p>{/if}{/snippet}
  {#snippet rule()}
    <p>A scene is over as soon as one of the three tests holds. If none does, play on.</p>
  {/snippet}
</Form>
