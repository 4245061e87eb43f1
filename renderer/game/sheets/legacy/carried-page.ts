import { printMark, scanPage, kindOf } from '#shared/game/marks.ts';
import { asAside } from '#shared/game/print-marks.ts';
import { secretsIn } from '#shared/game/secrets.ts';
import type { State } from '#shared/game/systems.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { bequestsOf } from './bequest.ts';

/** A character's page for another campaign: its own words, with the present sheet in place of the starting marks. */
export function carriedPage(
  text: string,
  ledger: Parameters<typeof secretsIn>[0],
  state: State,
  owner: Owner,
  stamp: () => string,
): string {
  const starting = scanPage(text).marks.filter(({ mark, columns }) => !columns && kindOf(mark).fold);
  const dropped = new Set(starting.map(({ line }) => line));
  const kept = text
    .split('\n')
    .filter((line, above) => !dropped.has(above + 1) && !(dropped.has(above) && line.trim() === ''));
  const sheet = bequestsOf({ games: ledger.games, state }, owner, true).map((bequest) => {
    const marks = bequest.marks.map((mark) => ({ ...mark, owner: owner.link, stamp: stamp() }));
    const lines = marks.map(printMark);
    return secretsIn(ledger, state, owner, marks).some(Boolean) ? asAside(lines) : lines.join('\n\n');
  });
  return `${[kept.join('\n').trimEnd(), ...sheet].filter(Boolean).join('\n\n')}\n`;
}
