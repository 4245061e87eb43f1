import type { Fact } from '#shared/systems/facts/fact.ts';
import { unboxedFacts } from '#shared/systems/sheets/sheet.ts';
import type { Needs } from '../../core/core.ts';
import { playOf } from '../common/sheet/play.ts';

/** The Facts and Themes for a panel. A condition is left to its sheet, where sheets are shown. */
export function listedFacts(core: Needs<'ledger' | 'moment' | 'settings'>): Fact[] {
  const { state } = core.moment;
  return core.settings.isOn('sheets') ? unboxedFacts(playOf(core, state)) : [...state.facts.values()];
}
