import type { CountedMark } from '#shared/game/ledger.ts';
import type { State } from '#shared/game/systems.ts';
import type { Owner, Page } from '#shared/pages/directory.ts';
import type { Needs } from '../../core/core.ts';

/** Where the player's choice is remembered: as a link, which still leads to the character after a rename. */
export const ACTIVE = 'characters.active';

/** Whoever rolled the journal's last check. It reads back through the entries, so it is not for every key. */
export function lastToRoll({ ledger }: Needs<'ledger'>): Owner | null {
  const lastCheck = ({ path }: Page): CountedMark | undefined =>
    ledger.counted(path).findLast(({ mark }) => mark.kind === 'check');
  const entry = ledger.directory.ofKind('entry').findLast(lastCheck);
  return (entry && lastCheck(entry)?.owner) ?? null;
}

/** Of the living: the chosen one, else `rolled`, else the first with a skill, else with a sheet, else the first. */
export function activeCharacter(
  { ledger, memory }: Needs<'ledger' | 'memory'>,
  state: State,
  rolled: () => Owner | null,
): Owner | null {
  const { directory } = ledger;
  const isLiving = (owner?: Owner | null): boolean => owner?.kind === 'character' && !state.departures.has(owner.path);
  const [chosen] = directory.owners(memory.get(ACTIVE, ''));
  if (chosen && isLiving(chosen)) return chosen;
  const skilled = [...state.skills.values()].map(({ owner }) => owner);
  const played = [rolled(), ...skilled].find(isLiving);
  if (played) return played;
  const living = directory.ofKind('character').filter(isLiving);
  return living.find(({ path }) => ledger.summary(path).marks.length > 0) ?? living[0] ?? null;
}
