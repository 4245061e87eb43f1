<!-- @component Edits a beat's heading. -->
<script lang="ts">
  import type { BeatMark } from '#shared/systems/beats/beat.ts';
  import Form from '../../ui/Form.svelte';
  import WordsInput from '../../ui/WordsInput.svelte';
  import BeatChoice from './BeatChoice.svelte';
  import BeatRule from './BeatRule.svelte';
  import { headingOf } from './heading.ts';

  const { mark, onwrite }: { mark: BeatMark; onwrite: (mark: BeatMark) => void } = $props();
  // svelte-ignore state_referenced_locally
  const draft = $state({ type: mark.type, mood: mark.mood ?? 'action', title: mark.title });
</script>

<Form title="Edit the beat" submit="Save" onsubmit={() => onwrite(headingOf(draft.type, draft.mood, draft.title))}>
  <BeatChoice bind:type={draft.type} bind:mood={draft.mood} />
  <WordsInput aria-label="Title" placeholder="Title" bind:value={draft.title} />
  {#snippet rule()}<BeatRule />{/snippet}
</Form>
