/** Editing one of the calendar's lines, so that the later ones still say which day it is. */
import { startState } from '#shared/game/state.ts';
import type { Mark } from '#shared/game/systems.ts';
import { isOfTime, moveDate } from '#shared/game/timeline.ts';
import { ownedKey } from '#shared/ledger/key.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import { dueMark, readWhen, type DueMark } from '#shared/systems/calendar/due.ts';
import { readDate } from '#shared/systems/calendar/rules/dates.ts';
import { todayIn } from '#shared/systems/calendar/state.ts';
import { passingMark, type DateMark, type PassingMark } from '#shared/systems/calendar/time.ts';
import { printDuration, type Duration } from '#shared/text/durations.ts';
import type { Needs } from '../../core/core.ts';
import type { MarkAt } from '../../core/feature.ts';
import { ownerOf } from '../../core/owners.ts';
import NameForm from '../../ui/NameForm.svelte';
import { editWithOthers } from '../common/edit-with-others.ts';
import type { Cast } from '../common/sheet/cast.svelte.ts';
import DueForm from './DueForm.svelte';
import PassForm from './PassForm.svelte';
import { retimeStep } from './retime-step.ts';

type Given = Needs<'arranger' | 'ledger' | 'pen' | 'settings' | 'stage' | 'store'>;

export function editLine(core: Given, cast: Cast, at: MarkAt<DateMark | PassingMark | DueMark>): void {
  const { ledger, stage } = core;
  const { mark } = at;
  const before = ledger.stateBefore(at);
  const frame = { title: 'Edit this line', submit: 'Save' };
  if (mark.kind === 'time') {
    const typed = printDuration(mark.duration);
    const onwrite = (duration: Duration): unknown =>
      retimeStep(core, cast.party, at, duration) || retell(core, at, { ...mark, duration });
    stage.form(PassForm, { ...frame, before, typed, onwrite });
  } else if (mark.kind === 'date') {
    const onsubmit = (date: string): unknown => {
      readDate(before.calendar, date, todayIn(before));
      return retell(core, at, { ...mark, date });
    };
    stage.form(NameForm, { ...frame, label: 'Date', value: mark.date, onsubmit });
  } else {
    stage.form(DueForm, {
      ...frame,
      before,
      due: { ...mark, time: readWhen(before, mark.when) },
      onwrite: (due) =>
        saveDue(core, { ...at, mark }, { ...dueMark(before, { ...due, owner: null }), owner: mark.owner }),
    });
  }
}

function retell(core: Given, at: MarkAt, edited: DateMark | PassingMark): Promise<void> | void {
  const state = startState(core.ledger.summary(FRONT_PAGE).front);
  let isPast = false;
  return editWithOthers(core, at, 'the date', (counted, isEdited) => {
    isPast ||= isEdited;
    const mark = isEdited ? edited : counted.mark;
    if (!isOfTime(mark)) return null;
    const saysNow = isPast && mark.kind === 'time' && mark.note?.startsWith('now ');
    const told: Mark = saysNow ? { ...mark, ...passingMark(state, mark.duration) } : mark;
    moveDate(state, { ...counted, mark }, core.ledger);
    return told;
  });
}

/** A new name reaches its other lines too. */
function saveDue(core: Given, at: MarkAt<DueMark>, edited: DueMark): Promise<void> | void {
  const key = ownedKey(ownerOf(core, at), at.mark.name);
  return editWithOthers(core, at, at.mark.name, ({ mark, owner }, isEdited) => {
    if (isEdited) return edited;
    const isSame = (mark.kind === 'due' || mark.kind === 'due-end') && ownedKey(owner, mark.name) === key;
    return isSame && edited.name !== at.mark.name ? { ...mark, name: edited.name } : null;
  });
}
