import { asAsked } from '#shared/systems/oracle/as-asked.ts';
import { ask, askingAgain } from '#shared/systems/oracle/ask.ts';
import type { OracleMark } from '#shared/systems/oracle/oracle.ts';
import { oracleSettings } from '#shared/systems/oracle/rules/settings.ts';
import type { MarkAction, MarkAt } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import { OracleDraft } from './oracle-draft.svelte.ts';
import OracleForm from './OracleForm.svelte';
import OverruleForm from './OverruleForm.svelte';
import { answerAgain } from './stakes.ts';

type Given = Needs<'dice' | 'journal' | 'ledger' | 'memory' | 'pen' | 'settings' | 'stage' | 'store'>;

export function oracleActions(core: Given, found: MarkAt): MarkAction[] {
  if (found.mark.kind !== 'oracle') return [];
  const at = { ...found, mark: found.mark };
  const { basis } = at.mark;
  const canReroll = basis?.by === 'd100' || (basis?.by === '4d6' && basis.odds);
  return [
    { title: 'Edit…', run: () => edit(core, at) },
    ...(canReroll ? [{ title: 'Reroll', run: () => reroll(core, at) }] : []),
    { title: 'Overrule…', run: () => core.stage.form(OverruleForm, { at }) },
  ];
}

function edit(core: Given, at: MarkAt<OracleMark>): void {
  const { ledger } = core;
  const { settings, facts } = asAsked(
    at.mark,
    core.settings.of(oracleSettings),
    ledger.stateBefore(at).facts,
    ledger.directory,
  );
  const inquiry = new OracleDraft(core, facts);
  inquiry.edit(at.mark, settings);
  core.stage.form(OracleForm, { inquiry, editing: true, onanswer: (mark) => answerAgain(core, at, mark) });
}

function reroll(core: Given, at: MarkAt<OracleMark>): void {
  const { ledger } = core;
  const { basis, question } = at.mark;
  const aspects = basis?.by === '4d6' && basis.dice.some((die) => die.aspect);
  const settings = { ...core.settings.of(oracleSettings), aspects };
  const asking = askingAgain(at.mark, ledger.stateBefore(at).facts, ledger.directory, settings);
  if (!asking) return;
  rollOrAsk(
    core,
    'Reroll',
    (dice) => ask(question, asking, settings, dice),
    (mark) => answerAgain(core, at, mark),
  );
}
