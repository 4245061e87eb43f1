<script lang="ts">
  import { unlink } from '#shared/markdown/links.ts';
  import { later } from '#shared/systems/calendar/rules/calendar.ts';
  import { duesIn, todayIn, type CalendarState } from '#shared/systems/calendar/state.ts';
  import { holdsDice, printDuration, readDuration, type Duration } from '#shared/text/durations.ts';
  import Form from '../../ui/Form.svelte';
  import { inFull } from './wording.ts';

  type Props = {
    title: string;
    submit: string;
    before: CalendarState;
    typed: string;
    onwrite: (duration: Duration) => unknown;
  };

  let { title, submit, before, typed, onwrite }: Props = $props();
  const duration = $derived(readDuration(typed));
  const today = $derived(todayIn(before));
  const time = $derived(duration ? later(before.calendar, today.time, duration) : today.time);
  const passed = $derived(duesIn(before).filter((due) => due.time > today.time && due.time <= time));

  function send(): unknown {
    if (holdsDice(typed)) throw new Error('Roll the dice first, and then type how long.');
    if (!duration || time === today.time) throw new Error('Type how long: 3 days, 2 weeks, 4 hours.');
    return onwrite(duration);
  }
</script>

<Form {title} {submit} onsubmit={send}>
  <input class="prose" aria-label="How long" placeholder="3 days, 2 weeks, 4 hours" bind:value={typed} />
  {#snippet footer()}
    {#if duration}
      <p class="hint" role="status">
        After {printDuration(duration)} it is <b>{inFull(before.calendar, { ...today, time })}</b>.
        {#if passed.length > 0}Due by then: {passed.map(({ name }) => unlink(name)).join(', ')}.{/if}
      </p>
    {/if}
  {/snippet}
</Form>
