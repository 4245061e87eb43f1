<!-- @component Starts a beat. If the scene before it is still open, that can be answered in the same breath. -->
<script lang="ts">
  import type { Mark } from '#shared/game/systems.ts';
  import { unlink } from '#shared/markdown/links.ts';
  import { tidy } from '#shared/marks/words.ts';
  import { closesRun, repeatNote, type BeatType, type Mood } from '#shared/systems/beats/rules/beats.ts';
  import type { Beat } from '#shared/systems/beats/state.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';
  import BeatChoice from './BeatChoice.svelte';
  import BeatRule from './BeatRule.svelte';
  import { headingOf } from './heading.ts';
  import RunSoFar from './RunSoFar.svelte';

  type Props = {
    run: readonly Beat[];
    type: BeatType;
    /** Played in the beat before. */
    minutes: number | undefined;
    onwrite: (marks: Mark[]) => void;
  };

  let { run, type, minutes, onwrite }: Props = $props();

  const PURPOSES: Record<BeatType, string> = {
    Hook: 'Something that demands a reaction.',
    Info: 'A discovery, a meeting, a respite.',
    Action: 'A fight, an ambush, a chase.',
    Climax: 'Draw on most of what came before.',
    Revelation: 'Close the run, and point ahead.',
    Cliffhanger: 'Stop here. This will be the next Hook.',
  };

  // svelte-ignore state_referenced_locally
  const last = run.at(-1);
  // svelte-ignore state_referenced_locally
  const hanging = type === 'Hook' && last?.type === 'Cliffhanger' ? last : undefined;
  const unanswered = last && last.answer === undefined && !closesRun(last) ? last.question : undefined;

  let mood: Mood = $state('action');
  const typed = $state({ title: hanging?.title ?? '', question: hanging?.question ?? '', answer: '', note: '' });
  const heading = $derived(headingOf(type, mood, typed.title));
  const repeat = $derived(repeatNote(last, heading));

  function start(): void {
    const [answer, question, text] = [tidy(typed.answer), tidy(typed.question), tidy(typed.note)];
    const marks: Mark[] = [];
    if (answer) marks.push({ kind: 'scene-end', answer, ending: 'question answered', minutes });
    marks.push(heading);
    if (question) marks.push({ kind: 'scene', question });
    if (text && closesRun(heading)) marks.push({ kind: 'reminder', text });
    onwrite(marks);
  }
</script>

<Form title="Next beat" submit="Start" onsubmit={start}>
  {#if unanswered}
    <Field label="Still open: {unlink(unanswered)}">
      <WordsInput placeholder="Its answer, if it has one" bind:value={typed.answer} />
    </Field>
  {/if}
  <BeatChoice bind:type bind:mood />
  {#if type === 'Climax' && run.length > 0}<RunSoFar beats={run} />{/if}
  <WordsInput aria-label="Title" placeholder="Title" data-first bind:value={typed.title} />
  <WordsInput
    aria-label="Question"
    placeholder={closesRun(heading) ? 'The question that it leaves hanging' : 'The question that it must settle'}
    bind:value={typed.question}
  />
  {#if closesRun(heading)}
    <WordsInput aria-label="Note to self" placeholder="A note for next time" bind:value={typed.note} />
  {/if}
  {#snippet footer()}
    <p class="hint" role="status">
      {#if repeat}{repeat}. A change of pace may serve better.
      {:else if hanging && type === 'Hook'}Taken up from the Cliffhanger.
      {:else}{PURPOSES[type]}{/if}
    </p>
  {/snippet}
  {#snippet rule()}<BeatRule />{/snippet}
</Form>
