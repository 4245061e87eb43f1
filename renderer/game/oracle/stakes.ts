/** Facts and Themes that come and go by question. */
import type { Span } from '#shared/markdown/span.ts';
import { factKey, type Facts } from '#shared/systems/facts/fact.ts';
import { changeMark } from '#shared/systems/facts/stated.ts';
import type { OracleMark } from '#shared/systems/oracle/oracle.ts';
import { isQualified, isYes } from '#shared/systems/oracle/rules/answers.ts';
import { settled, settledAgain, stakeOf, type Stake } from '#shared/systems/oracle/stake.ts';
import type { MarkAt } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import { amendUnit, brought } from '../../core/units.ts';
import { established, unclaimed } from '../common/facts/fact-draft.ts';
import FactForm from '../common/facts/FactForm.svelte';

type Given = Needs<'journal' | 'ledger' | 'pen' | 'settings' | 'stage' | 'store'>;

/** Writes the answer and what it brings about as one unit, in the journal. */
export function settle(core: Given, answer: OracleMark, stake: Stake, replacing?: Span): void {
  const { pen } = core;
  const { facts } = pen.state();
  const stamped = { ...answer, stamp: pen.stamp() };
  const marks = settled(stamped, stake).map((mark) => ({ ...mark, stamp: mark.stamp ?? pen.stamp(true) }));
  if (pen.isInEntry) pen.write(marks, replacing);
  else pen.record(marks);
  offerRewording(core, core.journal.path, stamped, stake, facts);
}

/** Edits, rerolls or overrules a question. What is at stake follows the answer that stands. */
export function answerAgain(core: Given, at: MarkAt<OracleMark>, answer: OracleMark): void {
  const old = at.mark;
  const others = brought(core, at).map(({ mark }) => mark);
  const stake = answer.answer === old.answer ? undefined : stakeOf(old, others);
  const amended = { ...answer, owner: old.owner, stamp: old.stamp ?? (stake && core.pen.stamp()) };
  amendUnit(core, at, () => settledAgain(old, others, amended));
  if (stake) offerRewording(core, at.page, amended, stake, core.ledger.stateBefore(at).facts);
}

/** After an "and" or a "but". `page` is where it was asked, and `facts` are those that stood then. */
function offerRewording(
  core: Given,
  page: string | null,
  { answer, stamp }: OracleMark,
  stake: Stake,
  facts: Facts,
): void {
  if (!isQualified(answer)) return;
  const { ledger, pen, stage } = core;
  const named = { sort: stake.sort, owner: ledger.directory.owner(stake.owner), name: stake.name };
  const start = stake.kind === 'fact' ? { ...named, value: stake.value } : facts.get(factKey(named));
  if (!start) return;
  const [ifYes, ifNo] = stake.kind === 'fact' ? ['established', 'unestablished'] : ['ended', 'standing'];
  stage.form(FactForm, {
    title: `${answer}… Reword it?`,
    submit: 'Reword',
    start,
    hint: `Unchanged, the ${start.sort} stays ${isYes(answer) ? ifYes : ifNo}.`,
    onsubmit(draft): void {
      if (draft.name === start.name && draft.value === start.value) return;
      unclaimed(draft, facts, start);
      const reworded = stake.kind === 'fact' ? established(draft) : changeMark(start, draft.name, draft.value);
      const at = ledger.counted(page ?? '').find(({ mark }) => mark.stamp === stamp);
      if (at) return amendUnit(core, at, () => [at.mark, reworded]);
      // From any other page the answer went to the latest entry, where it can only be added to.
      const afterYes = stake.kind === 'fact' ? changeMark(start, draft.name, draft.value) : established(draft);
      pen.record([isYes(answer) ? afterYes : reworded]);
    },
  });
}
