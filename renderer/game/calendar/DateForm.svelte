<!-- @component Today's date, and the calendar that it is told in. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { DAYS, EARTH, type Calendar } from '#shared/systems/calendar/rules/calendar.ts';
  import { BEGINNING, example, printDate, readDate } from '#shared/systems/calendar/rules/dates.ts';
  import { respelling } from '#shared/systems/calendar/rules/renaming.ts';
  import { readCalendar } from '#shared/systems/calendar/rules/settings.ts';
  import type { CalendarState } from '#shared/systems/calendar/state.ts';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import Form from '../../ui/Form.svelte';
  import { inFull, unlessRefused } from './wording.ts';

  type Props = {
    before: CalendarState;
    /** The campaign's settings name a calendar. */
    isKept: boolean;
    /** Each is given only if it has changed. */
    onwrite: (date: string | undefined, calendar: Calendar | undefined) => unknown;
  };

  const TYPES = [
    { value: 'days', label: 'Count the days' },
    { value: 'earth', label: 'Ours' },
    { value: 'own', label: 'My own' },
  ] as const;

  const { before, isKept, onwrite }: Props = $props();
  const { calendar: kept, today } = untrack(() => before);
  const isOwn = kept.type !== 'earth' && kept.months.length + kept.weekdays.length > 0;
  const told = today ? printDate(kept, today) : '';
  let typed = $state(told);
  let type: Calendar['type'] = $state(isOwn ? 'own' : kept.type);
  let months = $state(isOwn ? kept.months.map(({ name, days }) => `${name} ${days}`).join(', ') : '');
  let weekdays = $state(isOwn ? kept.weekdays.join(', ') : '');

  const chosen = (): Calendar =>
    type === 'own' ? readCalendar({ months, weekdays }) : type === 'earth' ? EARTH : DAYS;
  const calendar = $derived(unlessRefused(chosen) ?? kept);
  const isChanged = $derived(JSON.stringify(calendar) !== JSON.stringify(kept));
  const from = $derived(today && calendar.type === kept.type ? today : BEGINNING);
  const respell = $derived(respelling(kept, calendar) ?? String);
  const date = $derived(unlessRefused(() => readDate(calendar, respell(typed), from)));

  /** Whoever has only counted the days, and types a date of ours, means our calendar. */
  function retype(words: string): void {
    typed = words;
    if (type === 'days' && !date && unlessRefused(() => readDate(EARTH, words, BEGINNING))) type = 'earth';
  }

  function send(): unknown {
    if (type === 'own' && chosen().months.length + chosen().weekdays.length === 0) {
      throw new Error('Name the months, each with its number of days.');
    }
    if (!typed.trim()) throw new Error(`Give today’s date, such as ${example(calendar)}.`);
    const read = readDate(calendar, respell(typed), from);
    const printed = read.firstWeekday === from.firstWeekday ? printDate(calendar, read) : inFull(calendar, read);
    const isSameDay = printed === respell(told) && respell(JSON.stringify(kept)) === JSON.stringify(calendar);
    return onwrite(isSameDay ? undefined : printed, isChanged || !isKept ? calendar : undefined);
  }
</script>

<Form title="The date" submit="Set" onsubmit={send}>
  <Choice label="Calendar" labelled first={!today} options={TYPES} bind:value={type} />
  {#if type === 'own'}
    <Field label="Months, and their days">
      <input placeholder="Thaw 30, Sowing 31, Highsun 30" bind:value={months} />
    </Field>
    <Field label="Weekdays, if it has any">
      <input placeholder="Moonday, Tideday, Marketday" bind:value={weekdays} />
    </Field>
  {/if}
  <Field label="Today">
    <input
      class="prose"
      placeholder={example(calendar)}
      data-first={today ? true : undefined}
      bind:value={() => typed, retype}
    />
  </Field>
  {#snippet footer()}
    {#if date}<p class="hint" role="status"><b>{inFull(calendar, date)}</b></p>{/if}
  {/snippet}
</Form>
