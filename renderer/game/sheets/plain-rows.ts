import type { Owner } from '#shared/pages/directory.ts';
import { rowsOf, type Row } from '#shared/systems/sheets/sheet.ts';
import type { Needs } from '../../core/core.ts';
import { playOf } from '../common/sheet/play.ts';

/** What is on a sheet, less the rows that a game draws in its own way. */
export function plainRows(core: Needs<'features' | 'ledger' | 'moment'>, owner: Owner | null): Row[] {
  const parts = core.features.sheetParts;
  return rowsOf(playOf(core, core.moment.state), owner).filter((row) => !parts.some((part) => part.draws?.(row)));
}
