import type { Needs } from '../../core/core.ts';
import { isMeantElsewhere, questionInHand, replacedBy } from '../common/question-in-hand.ts';
import { NO_FACTS, type Asker } from './asker.svelte.ts';
import { OracleDraft } from './oracle-draft.svelte.ts';
import OracleForm from './OracleForm.svelte';
import { settle } from './stakes.ts';

/** Opens the full form on the question at the cursor, if there is one, with `chosen` already filled in. */
export function openForm(
  core: Needs<'dice' | 'journal' | 'ledger' | 'memory' | 'panes' | 'pen' | 'settings' | 'stage' | 'store'>,
  asker: Asker,
  chosen: Partial<OracleDraft> = {},
): void {
  const { pen, stage } = core;
  const question = isMeantElsewhere(core) ? null : questionInHand(core);
  const facts = core.settings.isOn('facts') ? pen.state().facts : NO_FACTS;
  const { weighed, mistakes } = asker.weigh(question?.weighing ?? '');
  if (mistakes[0]) throw new Error(mistakes[0]);
  const inquiry = new OracleDraft(core, facts);
  // The buttons have shown this question's chances with its Facts, and the form shows the same.
  if (weighed.length > 0 && asker.settings.usual === '4d6') inquiry.carry();
  Object.assign(inquiry, { question: question?.words ?? '', weighed }, weighed.length > 0 && { by: 'd100' }, chosen);

  stage.form(OracleForm, {
    inquiry,
    onanswer(mark): void {
      const replacing = replacedBy(core, question);
      const stake = inquiry.stake();
      if (stake) settle(core, mark, stake, replacing);
      else pen.write([mark], replacing);
    },
  });
}
