<script lang="ts">
  import type { MoveMark } from '#shared/systems/moves/move.ts';
  import Choice from '../../ui/Choice.svelte';
  import Form from '../../ui/Form.svelte';

  const props: { mark: MoveMark; outcomes: readonly string[]; onchoose: (outcome: string) => unknown } = $props();
  // svelte-ignore state_referenced_locally
  const { mark, outcomes, onchoose } = props;
  const { result, fell = result } = mark;
  const options = [...new Set([...outcomes, result, fell])].map((value) => ({
    value,
    label: value,
    note: value === fell ? 'fell' : undefined,
  }));
  let chosen = $state(result);
</script>

<Form title="Overrule" submit="Let it stand" onsubmit={() => onchoose(chosen)}>
  <Choice label="The outcome that stands" {options} bind:value={chosen} first />
  {#snippet footer()}<span class="hint">What the move brought about follows the outcome that stands.</span>{/snippet}
</Form>
