<script lang="ts">
  import { untrack } from 'svelte';
  import { readEvery, readWhen, type Appointment } from '#shared/systems/calendar/due.ts';
  import { example, howSoon, printDate } from '#shared/systems/calendar/rules/dates.ts';
  import { todayIn, type CalendarState } from '#shared/systems/calendar/state.ts';
  import { printDuration } from '#shared/text/durations.ts';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { inFull, unlessRefused } from './wording.ts';

  type Props = {
    title: string;
    submit?: string;
    before: CalendarState;
    due?: Appointment;
    keepsName?: boolean;
    onwrite: (due: Appointment) => unknown;
  };

  const { title, submit = 'Write it down', before, due, keepsName, onwrite }: Props = $props();
  const today = $derived(todayIn(before));
  const draft = $state(
    untrack(() => ({
      name: due?.name ?? '',
      when: due ? printDate(before.calendar, { ...today, time: due.time }) : '',
      every: due?.every ? printDuration(due.every) : '',
    })),
  );
  const time = $derived(unlessRefused(() => readWhen(before, draft.when)));

  function send(): unknown {
    const [name, every] = [draft.name.trim(), readEvery(draft.every) ?? undefined];
    if (!name) throw new Error('Say what falls due.');
    if (!draft.when.trim()) throw new Error('Say when: in 6 days, or a date.');
    if (draft.every.trim() && !every) throw new Error('It can repeat every week, every 30 days, and so on.');
    return onwrite({ name, time: readWhen(before, draft.when), every });
  }
</script>

<Form {title} {submit} onsubmit={send}>
  {#if !keepsName}<input class="prose" aria-label="What" placeholder="The tithe" bind:value={draft.name} />{/if}
  <div class="pair">
    <Field label="When"><input placeholder="in 6 days, or {example(before.calendar)}" bind:value={draft.when} /></Field>
    <Field label="Again every"><input placeholder="never" bind:value={draft.every} /></Field>
  </div>
  {#snippet footer()}
    {#if time !== undefined}
      <p class="hint" role="status"><b>{inFull(before.calendar, { ...today, time })}</b>, {howSoon(time, today)}</p>
    {/if}
  {/snippet}
</Form>

<style>
  .pair {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 10px;
  }
</style>
