import { ownedKey } from '#shared/ledger/key.ts';
import { howSoon } from '#shared/systems/calendar/rules/dates.ts';
import { duesIn, todayIn } from '#shared/systems/calendar/state.ts';
import type { Command } from '../../core/command.ts';
import type { Needs } from '../../core/core.ts';
import type { Feature, MarkAction, MarkAt } from '../../core/feature.ts';
import { ownerOf } from '../../core/owners.ts';
import { useCast, type Cast } from '../common/sheet/cast.svelte.ts';
import { addDue, dueActions, passTime, setDate } from './acts.ts';
import Coming from './Coming.svelte';
import { editLine } from './editing.ts';
import { noticeDues } from './falling-due.svelte.ts';
import Today from './Today.svelte';

type Given = Needs<'arranger' | 'index' | 'ledger' | 'memory' | 'moment' | 'pen' | 'settings' | 'stage' | 'store'>;

/** The story's date, and what falls due. Nothing of it is on screen until the player lets time pass or sets a date. */
export default function calendar(core: Given): Feature {
  const cast = useCast();
  noticeDues(core);

  const commands: Omit<Command, 'menu'>[] = [
    { id: 'time.pass', title: 'Let time pass', slash: 'time', key: 'Mod-u', run: () => passTime(core) },
    { id: 'time.date', title: 'Set the date or the calendar', slash: 'date', run: () => setDate(core) },
    { id: 'time.due', title: 'Make something fall due', slash: 'due', run: () => addDue(core) },
  ];

  return {
    switch: 'calendar',
    group: 'Calendar',
    commands: commands.map((command) => ({
      ...command,
      menu: 'Play',
      needsState: true,
      isChange: true,
      isTuckedAway: () => core.moment.end.today === null,
    })),
    panels: [
      { place: 'top', order: 11, component: Today },
      { place: 'now', order: 45, component: Coming },
    ],
    recap: {
      order: 45,
      open: (after) =>
        duesIn(after).map(({ name, time, place }) => ({
          text: name,
          note: `due ${howSoon(time, todayIn(after))}`,
          place,
        })),
    },
    markActions: (at) => markActions(core, cast, at),
  };
}

function markActions(core: Given, cast: Cast, at: MarkAt): MarkAction[] {
  const { mark } = at;
  if (mark.kind !== 'date' && mark.kind !== 'time' && mark.kind !== 'due') return [];
  const due = mark.kind === 'due' && core.moment.end.dues.get(ownedKey(ownerOf(core, at), mark.name));
  return [{ title: 'Edit…', run: () => editLine(core, cast, { ...at, mark }) }, ...(due ? dueActions(core, due) : [])];
}
