import type { Mark } from '#shared/game/systems.ts';
import { overruled } from '#shared/marks/overruling.ts';
import type { Feature, MarkAction, MarkAt } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import NameForm from '../../ui/NameForm.svelte';
import { questionInHand, replacedBy } from '../common/question-in-hand.ts';
import ConsequenceForm from './ConsequenceForm.svelte';
import ReasonForm from './ReasonForm.svelte';
import SparksForm from './SparksForm.svelte';
import TaskForm from './TaskForm.svelte';

export default function diceless(core: Needs<'ledger' | 'panes' | 'pen' | 'settings' | 'stage'>): Feature {
  const { pen, stage } = core;
  const onwrite = (mark: Mark): void => pen.write([mark]);
  return {
    switch: 'diceless',
    group: 'Without dice',
    commands: [
      {
        id: 'task.roll',
        title: 'Attempt a task',
        menu: 'Play',
        key: 'Mod-Shift-k',
        slash: 'task',
        bar: { label: 'Task', order: 60 },
        needsState: true,
        run: () => stage.form(TaskForm, { standing: pen.state(), onwrite }),
      },
      {
        id: 'reason.ask',
        title: 'Yes or no by reason',
        menu: 'Play',
        slash: 'reason',
        run: () => stage.form(ReasonForm, asking(core)),
      },
      {
        id: 'sparks.strike',
        title: 'Sparks',
        menu: 'Play',
        slash: 'sparks',
        run: () => stage.form(SparksForm, asking(core)),
      },
    ],
    markActions: (at) => markActions(core, at),
  };
}

/** A question that ends the cursor's line starts the form off, and the mark then takes its place. */
function asking(core: Needs<'panes' | 'pen'>): { asked?: string; onwrite: (mark: Mark) => void } {
  const question = questionInHand(core);
  return { asked: question?.words, onwrite: (mark) => core.pen.write([mark], replacedBy(core, question)) };
}

function markActions(
  { ledger, pen, settings, stage }: Needs<'ledger' | 'pen' | 'settings' | 'stage'>,
  at: MarkAt,
): MarkAction[] {
  const { mark } = at;
  const onwrite = (edited: Mark): void => pen.replace([at, [edited]]);

  if (mark.kind === 'task') {
    const other = mark.result === 'Success' ? 'Failure' : 'Success';
    const makeFact = (): void =>
      stage.form(ConsequenceForm, {
        task: mark,
        standing: ledger.stateBefore(at).facts,
        onwrite: (facts) => pen.replace([at, [mark, ...facts]]),
      });
    const mayBeFact = mark.happens.length > 0 && settings.isOn('facts');
    return [
      { title: 'Edit…', run: () => stage.form(TaskForm, { mark, standing: ledger.stateBefore(at), onwrite }) },
      { title: `Overrule: ${other}`, run: () => onwrite(overruled(mark, other)) },
      ...(mayBeFact ? [{ title: 'Make a Fact…', offer: true, run: makeFact }] : []),
    ];
  }
  if (mark.kind === 'reason') {
    const other = mark.result === 'Yes' ? 'No' : 'Yes';
    return [
      { title: 'Edit…', run: () => stage.form(ReasonForm, { mark, onwrite }) },
      { title: `Overrule: ${other}`, run: () => onwrite(overruled(mark, other)) },
    ];
  }
  if (mark.kind === 'sparks') {
    const onsubmit = (word: string): void => onwrite(overruled(mark, word));
    const overrule = { title: 'Overrule', label: 'The inspiration', submit: 'Overrule', value: mark.result, onsubmit };
    return [
      { title: 'Edit…', run: () => stage.form(SparksForm, { mark, onwrite }) },
      { title: 'Overrule…', run: () => stage.form(NameForm, overrule) },
    ];
  }
  return [];
}
