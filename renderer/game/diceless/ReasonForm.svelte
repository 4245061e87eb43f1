<script lang="ts">
  import { tidy } from '#shared/marks/words.ts';
  import type { ReasonMark } from '#shared/systems/diceless/reason.ts';
  import { answerByReason, GROUNDS, type Ground } from '#shared/systems/diceless/rules/reason.ts';
  import { verdictOf } from '#shared/systems/diceless/verdict.ts';
  import Form from '../../ui/Form.svelte';
  import Tick from '../../ui/Tick.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';

  type Props = { mark?: ReasonMark; asked?: string; onwrite: (mark: ReasonMark) => void };

  const { mark, asked = '', onwrite }: Props = $props();

  const TESTS: Record<Ground, string> = {
    'fits the world': 'It fits the world',
    'fits the character': 'It fits the character',
    'adds a wrinkle': 'It adds an interesting wrinkle',
    'has leverage': 'The character has leverage, or a fitting skill',
  };

  // svelte-ignore state_referenced_locally
  const draft = $state({ question: mark?.question ?? asked, held: mark?.held ?? [] });
  const answer = $derived(answerByReason(draft.held));
  const verdict = $derived(verdictOf(answer, mark, mark && answerByReason(mark.held)));

  function hold(ground: Ground, holds: boolean): void {
    draft.held = GROUNDS.filter((each) => (each === ground ? holds : draft.held.includes(each)));
  }

  function send(): void {
    const [question, held] = [tidy(draft.question), [...draft.held]];
    onwrite({ kind: 'reason', owner: mark?.owner, question, held, ...verdict });
  }
</script>

<Form title="Yes or no by reason" submit={mark ? 'Save' : 'Answer'} onsubmit={send}>
  <WordsInput aria-label="Question" placeholder="A question of yes or no" bind:value={draft.question} />
  <div class="grounds" role="group" aria-label="Reasons for Yes">
    {#each GROUNDS as ground (ground)}
      <Tick label={TESTS[ground]} checked={draft.held.includes(ground)} onchange={(holds) => hold(ground, holds)} />
    {/each}
  </div>
  {#snippet footer()}
    <p class="hint" role="status">
      {answer === 'Yes' ? 'A reason holds, so' : 'No reason holds, so'}
      <b style:color={answer === 'Yes' ? 'var(--yes)' : 'var(--no)'}>{answer}</b>
    </p>
  {/snippet}
  {#snippet rule()}<p>The answer is Yes if any one of the four holds, and otherwise No. Nothing is rolled.</p>{/snippet}
</Form>

<style>
  .grounds {
    display: grid;
    gap: 4px;
  }
</style>
