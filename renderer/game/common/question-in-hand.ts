import type { EditorState } from '@codemirror/state';
import type { Needs } from '../../core/core.ts';
import { attemptAt } from '../../core/text/attempt.ts';
import { isFurtherUp } from '../../core/text/cursor-place.ts';
import { asidesIn } from '../../core/text/layout-field.ts';
import { questionAt, type Question } from '../../core/text/question.ts';

/** The question that a roll would answer: the one at the cursor of the pane with the keyboard, else the journal's. */
export function questionInHand({ panes }: Needs<'panes'>): Question | null {
  const beside = panes.active === panes.journal ? null : publicQuestion(panes.active.view.state);
  return beside ?? questionAt(panes.journal.view.state);
}

/**
 * What the answer takes the place of: that very question, if it still stands at the journal's cursor. One that was
 * typed beside the journal stays where it is.
 */
export function replacedBy({ panes }: Needs<'panes'>, asked: Question | null): Question | undefined {
  const now = questionAt(panes.journal.view.state);
  return now && now.words === asked?.words ? now : undefined;
}

/** Whether the act that is running is meant for the end of the entry, while the cursor is somewhere before it. */
export function isMeantElsewhere({ panes, stage }: Needs<'panes' | 'stage'>): boolean {
  return stage.acting === 'end' && isFurtherUp(panes.journal.view.state);
}

/** Words for what a roll attempts: the sentence at the journal's cursor, if the roll is to go under it. Else empty. */
export function attemptInHand(core: Needs<'panes' | 'stage'>): string {
  const { journal } = core.panes;
  return journal.page?.kind === 'entry' && !isMeantElsewhere(core) ? attemptAt(journal.view.state) : '';
}

/** A question inside an aside would stop being private if it were answered in another page. */
function publicQuestion(state: EditorState): Question | null {
  const question = questionAt(state);
  return question && asidesIn(state, question).every(({ to }) => to <= question.to) ? question : null;
}
