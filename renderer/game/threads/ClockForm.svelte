<!-- @component Starts or resizes a clock, or edits one of its lines. -->
<script lang="ts">
  import { tidy } from '#shared/marks/words.ts';
  import { MOST_SEGMENTS, USUAL_SEGMENTS, type ClockMark } from '#shared/systems/threads/clock.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';
  import ClockFace from './ClockFace.svelte';
  import ClockRule from './ClockRule.svelte';

  type Props = {
    title: string;
    submit: string;
    mark: ClockMark;
    keepsName?: boolean;
    onwrite: (mark: ClockMark) => unknown;
  };

  const { title, submit, mark, keepsName, onwrite }: Props = $props();
  // svelte-ignore state_referenced_locally
  const draft = $state({
    name: mark.name,
    segments: mark.segments ?? (mark.name ? null : USUAL_SEGMENTS),
    change: mark.change,
  });

  function send(): unknown {
    const { change } = draft;
    const [name, segments] = [tidy(draft.name), draft.segments ?? undefined];
    if (!name) throw new Error('Name the clock first.');
    if (segments !== undefined && !(Number.isInteger(segments) && segments >= 1 && segments <= MOST_SEGMENTS)) {
      throw new Error(`A clock has from 1 to ${MOST_SEGMENTS} segments.`);
    }
    if (change !== undefined && !Number.isSafeInteger(change)) throw new Error('A clock moves by a whole number.');
    const moved = (change ?? 0) - (mark.change ?? 0);
    const now = mark.now === undefined ? undefined : Math.max(0, Math.min(segments ?? MOST_SEGMENTS, mark.now + moved));
    return onwrite({ ...mark, name, segments, change, now });
  }
</script>

<Form {title} {submit} onsubmit={send}>
  {#if !keepsName}
    <WordsInput aria-label="Name" placeholder="What is coming?" bind:value={draft.name} />
  {/if}
  <div class="row">
    <Field label="Segments" inline>
      <input type="number" min="1" max={MOST_SEGMENTS} bind:value={draft.segments} />
    </Field>
    <ClockFace filled={0} segments={draft.segments ?? USUAL_SEGMENTS} size={26} />
    {#if mark.change !== undefined}
      <Field label="Moves by" inline><input type="number" bind:value={draft.change} /></Field>
    {/if}
  </div>
  {#snippet rule()}<ClockRule />{/snippet}
</Form>
