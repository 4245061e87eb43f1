import { costMarks } from '#shared/game/travel.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { mapOf } from '#shared/systems/maps/kinds.ts';
import { isRoll } from '#shared/systems/rolls/roll.ts';
import type { Duration } from '#shared/text/durations.ts';
import type { Needs } from '../../core/core.ts';
import type { MarkAt } from '../../core/feature.ts';
import { findAgain } from '../../core/pen.ts';
import { marksField } from '../../core/text/marks-field.ts';
import { amendUnit, brought, stateOf } from '../../core/units.ts';
import { playOf } from '../common/sheet/play.ts';

/** If `at` is the time of a step on a map that uses something up, gives it another, with its cost. Otherwise false. */
export function retimeStep(
  core: Needs<'ledger' | 'pen' | 'settings' | 'store'>,
  party: readonly Owner[],
  at: MarkAt,
  time: Duration,
): boolean {
  const { ledger } = core;
  const text = stateOf(core, at.page);
  const { line } = findAgain(text, at);
  const above = text.field(marksField).marks.findLast((found) => found.line < line);
  if (above?.mark.kind !== 'travel') return false;
  const step = { ...above, page: at.page };
  const before = ledger.stateBefore(step);
  const map = mapOf(above.mark, { place: step, directory: ledger.directory }, before.partyMap);
  const uses = map && ledger.summary(map.path).map?.uses;
  if (!uses || brought(core, step)[0]?.line !== line) return false;
  const costs = costMarks({ time }, uses, playOf(core, before), party);
  amendUnit(core, step, (others) => [step.mark, ...costs, ...others.filter(isRoll)]);
  return true;
}
