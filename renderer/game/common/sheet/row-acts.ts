/** What one click does to something on a sheet. */
import { ownedKey } from '#shared/ledger/key.ts';
import { rowChange, stuckWords, tickMarks } from '#shared/systems/sheets/changes.ts';
import { rowCalled, type Row } from '#shared/systems/sheets/sheet.ts';
import type { Needs } from '../../../core/core.ts';
import { nudge } from '../../../core/nudge.ts';
import { playOf } from './play.ts';

declare module '../../../core/command.ts' {
  interface CommandArguments {
    /** Anything on a sheet, whose own form is then opened. */
    'track.change': Row;
  }
}

export function nudgeTrack(
  core: Needs<'journal' | 'ledger' | 'pen' | 'stage' | 'store'>,
  { owner, name }: Row,
  step: number,
): void {
  core.stage.attempt(() =>
    nudge(core, `track\n${ownedKey(owner, name)}`, step, (state, by) => {
      const play = playOf(core, state);
      const row = rowCalled(play, owner, name);
      if (!row) throw new Error(`“${name}” is taken off the sheet further down.`);
      const marks = rowChange(play, row, { by });
      if (marks.length === 0) throw new Error(stuckWords(row, by));
      return marks;
    }),
  );
}

/** Ticking a box and clearing it again leaves no mark. */
export function tickCondition(
  core: Needs<'journal' | 'ledger' | 'pen' | 'stage' | 'store'>,
  { owner, name, value }: Row,
): void {
  core.stage.attempt(() =>
    nudge(core, `condition\n${ownedKey(owner, name)}`, value ? -1 : 1, (state, by) =>
      tickMarks(playOf(core, state), owner, name, by > 0),
    ),
  );
}
