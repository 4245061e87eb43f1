import type { Roll } from '#shared/systems/rolls/roll.ts';
import type { Needs } from '../../core/core.ts';
import type { MarkAt } from '../../core/feature.ts';
import { isOpenQuestion } from '../../core/text/open-question.ts';
import { questionInHand, replacedBy } from '../common/question-in-hand.ts';
import { writeRolls } from '../common/rolls.ts';
import { rememberTable } from '../common/tables/recent.ts';

/**
 * Writes a table's roll in place of the mark `at`, or `below` it, or else at the cursor. On a line of its own it
 * answers the open question that waits there.
 */
export function writeTable(
  core: Needs<'journal' | 'ledger' | 'memory' | 'panes' | 'pen' | 'settings' | 'store'>,
  rolls: readonly Roll[],
  { inline, at, below }: { inline: boolean; at?: MarkAt; below?: boolean },
): void {
  const question = at || inline ? null : questionInHand(core);
  const asked = question && isOpenQuestion(question) ? question : null;
  const kept = at?.mark.kind === 'table' && !below ? at.mark.purpose : undefined;
  writeRolls(core, rolls, { inline, below, purpose: asked?.words ?? kept, replacing: at ?? replacedBy(core, asked) });
  if (!at) rememberTable(core, rolls);
}
