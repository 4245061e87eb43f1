/** What a player does with beats and scenes. Each opens a form at the cursor, and writes what it gives. */
import { isPrivateLine } from '#shared/game/secrets.ts';
import type { Mark } from '#shared/game/systems.ts';
import { unlink } from '#shared/markdown/links.ts';
import { dueAfter, type BeatType } from '#shared/systems/beats/rules/beats.ts';
import type { Beat } from '#shared/systems/beats/state.ts';
import { fightEndMarks } from '#shared/systems/sheets/changes.ts';
import type { MarkAt } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import { marksField } from '../../core/text/marks-field.ts';
import NameForm from '../../ui/NameForm.svelte';
import { playOf } from '../common/sheet/play.ts';
import BeatForm from './BeatForm.svelte';
import EndForm from './EndForm.svelte';
import HeadingForm from './HeadingForm.svelte';
import type { Sitting } from './sitting.svelte.ts';

type Given = Needs<'arranger' | 'index' | 'journal' | 'ledger' | 'pen' | 'settings' | 'stage'>;

/** Beats are played in the journal. In an entry `act` runs at once, so that the next key lands in its form. */
function inJournal({ journal, ledger }: Needs<'journal' | 'ledger'>, act: () => void): void | Promise<void> {
  const entry = journal.page?.kind === 'entry' ? undefined : ledger.latestEntry;
  return entry ? journal.open(entry.path, 'end').then(act) : act();
}

/** Whole minutes played, or nothing for a beat that was not timed. */
function played(sitting: Sitting, beat: Beat | undefined): number | undefined {
  return (beat && sitting.minutes(beat)) || undefined;
}

/** The words of a beat in an aside are not offered for the next. */
function asKnown({ ledger }: Needs<'ledger'>, beat: Beat): Beat {
  return isPrivateLine(ledger, beat.place) ? { ...beat, title: '', question: undefined } : beat;
}

export function startBeat(core: Given, sitting: Sitting, type?: BeatType): void | Promise<void> {
  return inJournal(core, () => {
    const run = core.pen.state().beats.map((beat) => asKnown(core, beat));
    const last = run.at(-1);
    const onwrite = (marks: Mark[]): void => core.pen.write(marks);
    core.stage.form(BeatForm, { run, type: type ?? dueAfter(last), minutes: played(sitting, last), onwrite });
  });
}

export function endScene(core: Given, sitting: Sitting): void | Promise<void> {
  if (core.stage.openForm?.component === (EndForm as unknown)) return;
  return inJournal(core, () => {
    const beat = core.pen.state().beats.at(-1);
    const ended = beat && endingOf(core, beat);
    if (ended) return editorOf(core, ended)?.();
    core.stage.form(EndForm, {
      question: beat?.question,
      mark: {
        kind: 'scene-end',
        answer: beat?.answer ?? '',
        ending: 'question answered',
        minutes: played(sitting, beat),
      },
      onwrite: (mark) => core.pen.write([mark, ...foesLeaving(core, beat)]),
    });
  });
}

/** A fight ends with its scene, unless the story hangs on it. */
function foesLeaving(core: Needs<'ledger' | 'pen'>, beat: Beat | undefined): Mark[] {
  return beat?.type === 'Cliffhanger' ? [] : fightEndMarks(playOf(core, core.pen.state()));
}

/** The line that has ended a beat's scene, if it is in the open entry. */
function endingOf({ journal }: Needs<'journal'>, { answer, place }: Beat): MarkAt | undefined {
  const page = journal.path;
  if (answer === undefined || page === null) return undefined;
  const found = journal.view.state
    .field(marksField)
    .marks.find(
      ({ mark, line }) =>
        mark.kind === 'scene-end' && mark.answer === answer && (page !== place.page || line > place.line),
    );
  return found && { ...found, page };
}

const QUESTION = { title: 'The scene’s question', label: 'What must this scene settle?' };
const NOTE = { title: 'Note to self', label: 'What should you remember next time?' };

export function poseQuestion(core: Given): void | Promise<void> {
  const onsubmit = (question: string): void => core.pen.write([{ kind: 'scene', question }]);
  return inJournal(core, () => core.stage.form(NameForm, { ...QUESTION, submit: 'Pose', onsubmit }));
}

export function leaveNote(core: Given): void | Promise<void> {
  const onsubmit = (text: string): void => core.pen.write([{ kind: 'reminder', text }]);
  const hint = 'It comes back in “Previously…”.';
  return inJournal(core, () => core.stage.form(NameForm, { ...NOTE, submit: 'Leave it', hint, onsubmit }));
}

/** Opens the entry after the last one played. If the run was closed it offers a Hook: the Cliffhanger, if there is one. */
export async function startNextEntry(core: Given, sitting: Sitting): Promise<void> {
  const { arranger, index, journal, ledger, settings } = core;
  sitting.showsRecap = false;
  const last = settings.isOn('beats') ? ledger.latest().beats.at(-1) : undefined;
  const name = (last?.type === 'Cliffhanger' && unlink(asKnown(core, last).title)) || 'Untitled';
  const [latest] = await index.read(ledger.latestEntry ? [ledger.latestEntry.path] : []);
  await journal.open(latest?.text.trim() === '' ? latest.path : await arranger.create('entry', name), 'end');
  if (settings.isOn('beats') && dueAfter(last) === 'Hook') await startBeat(core, sitting);
}

/** The function that opens a mark's own form, if the mark is one of these. */
export function editorOf(
  { ledger, pen, stage }: Needs<'ledger' | 'pen' | 'stage'>,
  at: MarkAt,
): (() => void) | undefined {
  const { mark } = at;
  const onwrite = (edited: Mark): void => pen.replace([at, [edited]]);
  switch (mark.kind) {
    case 'beat':
      return () => stage.form(HeadingForm, { mark, onwrite });
    case 'scene-end':
      return () =>
        stage.form(EndForm, { question: ledger.stateBefore(at).beats.at(-1)?.question, mark, submit: 'Save', onwrite });
    case 'scene': {
      const onsubmit = (question: string): void => onwrite({ ...mark, question });
      return () => stage.form(NameForm, { ...QUESTION, submit: 'Save', value: mark.question, onsubmit });
    }
    case 'reminder': {
      const onsubmit = (text: string): void => onwrite({ ...mark, text });
      return () => stage.form(NameForm, { ...NOTE, submit: 'Save', value: mark.text, onsubmit });
    }
    default:
      return undefined;
  }
}
