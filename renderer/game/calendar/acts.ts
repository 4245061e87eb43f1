/** What a player does with the calendar. */
import type { CountedMark } from '#shared/game/ledger.ts';
import type { Mark } from '#shared/game/systems.ts';
import { ownedKey } from '#shared/ledger/key.ts';
import { withFrontMatter } from '#shared/pages/front-matter.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import { doneMark, dueMark } from '#shared/systems/calendar/due.ts';
import type { Calendar } from '#shared/systems/calendar/rules/calendar.ts';
import { respelling } from '#shared/systems/calendar/rules/renaming.ts';
import { CALENDAR, calendarIn, writeCalendar } from '#shared/systems/calendar/rules/settings.ts';
import type { Due } from '#shared/systems/calendar/state.ts';
import { passingMark } from '#shared/systems/calendar/time.ts';
import { printDuration } from '#shared/text/durations.ts';
import type { Needs } from '../../core/core.ts';
import type { MenuItem } from '../../ui/stage.svelte.ts';
import DateForm from './DateForm.svelte';
import DueForm from './DueForm.svelte';
import PassForm from './PassForm.svelte';

const LAST_PASSED = 'time.passed';

export function passTime({ memory, pen, stage }: Needs<'memory' | 'pen' | 'stage'>): void {
  stage.form(PassForm, {
    title: 'Let time pass',
    submit: 'Pass',
    before: pen.now(),
    typed: memory.get(LAST_PASSED, '1 day'),
    onwrite(duration) {
      memory.set(LAST_PASSED, printDuration(duration));
      pen.record([passingMark(pen.now(), duration)]);
    },
  });
}

export function setDate(core: Needs<'arranger' | 'index' | 'ledger' | 'pen' | 'stage' | 'store'>): void {
  const { index, ledger, pen, stage, store } = core;
  stage.form(DateForm, {
    before: pen.now(),
    isKept: calendarIn(ledger.summary(FRONT_PAGE).front ?? {}).calendar !== undefined,
    async onwrite(date, calendar) {
      if (date) pen.record([{ kind: 'date', date }]);
      if (!calendar) return;
      const respell = respelling(pen.now().calendar, calendar);
      if (respell) return renameInCalendar(core, calendar, respell);
      (await store.load(FRONT_PAGE)).setFrontMatter([CALENDAR], writeCalendar(calendar));
      await index.settle();
    },
  });
}

/** Saves a calendar whose months or weekdays have new names, and gives those to every date that has been written. */
function renameInCalendar(
  { arranger }: Needs<'arranger'>,
  calendar: Calendar,
  respell: (date: string) => string,
): Promise<void> {
  function fix({ mark }: CountedMark): Mark | null {
    if (mark.kind === 'date') return { ...mark, date: respell(mark.date) };
    if (mark.kind === 'due') return { ...mark, when: respell(mark.when) };
    return mark.kind === 'time' && mark.note?.startsWith('now ') ? { ...mark, note: respell(mark.note) } : null;
  }
  return arranger.rewriteMarks('Every date has the calendar’s new names', fix, (text) =>
    withFrontMatter(text, [CALENDAR], writeCalendar(calendar)),
  );
}

export function addDue({ pen, stage }: Needs<'pen' | 'stage'>): void {
  stage.form(DueForm, {
    title: 'Something falls due',
    before: pen.now(),
    onwrite(due) {
      if (pen.now().dues.has(ownedKey(null, due.name))) throw new Error(`“${due.name}” is already due.`);
      pen.record([dueMark(pen.now(), { ...due, owner: null })]);
    },
  });
}

/** A panel may be showing it as it was further up. */
function standing({ pen }: Needs<'pen'>, { owner, name }: Due): Due {
  const due = pen.now().dues.get(ownedKey(owner, name));
  if (!due) throw new Error(`“${name}” has ended further down.`);
  return due;
}

export function finish(core: Needs<'pen'>, due: Due, comesAgain = true): void {
  const done = standing(core, due);
  core.pen.record([doneMark(core.pen.now(), comesAgain ? done : { ...done, every: undefined })]);
}

export function dueActions(core: Needs<'pen' | 'stage'>, due: Due): MenuItem[] {
  const { pen, stage } = core;
  const move = (): void =>
    stage.form(DueForm, {
      title: `Move “${due.name}”`,
      before: pen.now(),
      due: standing(core, due),
      keepsName: true,
      onwrite: (moved) => pen.record([dueMark(pen.now(), { ...moved, owner: due.owner })]),
    });
  return [
    { title: due.every ? 'Done for this time' : 'Done', run: () => finish(core, due) },
    { title: 'Move to another day…', run: () => stage.at('end', move) },
    ...(due.every ? [{ title: 'End for good', run: () => finish(core, due, false) }] : []),
  ];
}
