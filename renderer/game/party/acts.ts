/** What the player does to the party and its foes. */
import { followingFoe } from '#shared/game/foe-edit.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { fightEndMarks, leavingMarks } from '#shared/systems/sheets/changes.ts';
import type { FoeMark } from '#shared/systems/sheets/foe.ts';
import { linksTo, ownersNamed, partySettings } from '#shared/systems/sheets/party.ts';
import type { Needs } from '../../core/core.ts';
import type { MarkAt } from '../../core/feature.ts';
import { findAgain } from '../../core/pen.ts';
import { stateOf } from '../../core/units.ts';
import { editWithOthers } from '../common/edit-with-others.ts';
import { playOf } from '../common/sheet/play.ts';

/** Takes one foe out of the fight, or else all of them. */
export function dismiss(core: Needs<'ledger' | 'pen'>, foe?: Owner): void {
  const play = playOf(core, core.pen.now());
  const { foes } = play.state;
  if (foe && !foes.has(foe.path)) throw new Error(`${foe.name} has left further down.`);
  if (foes.size === 0) throw new Error('No foe is in the fight here.');
  core.pen.record(foe ? leavingMarks(play, foe) : fightEndMarks(play));
}

/** Saves the edit of a Foe mark, which the foe's later marks follow. */
export function editFoe(
  core: Needs<'arranger' | 'ledger' | 'pen' | 'settings' | 'store'>,
  at: MarkAt<FoeMark>,
  foe: FoeMark,
): Promise<void> | void {
  const { line } = findAgain(stateOf(core, at.page), at);
  const all = core.ledger.counted();
  const edited = all.findIndex((each) => each.page === at.page && each.line === line);
  if (edited < 0) return core.pen.replace([at, [foe]]);
  const below = all.slice(edited + 1).map(({ mark }) => mark);
  const followed = new Map(followingFoe(at.mark, foe, below).map((mark, order) => [below[order], mark]));
  return editWithOthers(core, at, foe.name, ({ mark }, isEdited) => {
    const fixed = isEdited ? foe : followed.get(mark);
    return fixed && fixed !== mark ? fixed : null;
  });
}

export function moveMember(
  { settings }: Needs<'settings'>,
  party: readonly Owner[],
  member: Owner,
  to: number,
): Promise<void> {
  const order = party.filter((each) => each !== member);
  order.splice(Math.max(0, to), 0, member);
  return settings.set(partySettings, { order: linksTo(order) });
}

export function setInParty(
  { ledger, settings }: Needs<'ledger' | 'settings'>,
  party: readonly Owner[],
  member: Owner,
  isIn: boolean,
): Promise<void> {
  const others = (all: readonly Owner[]): Owner[] => all.filter((each) => each !== member);
  const away = others(ownersNamed(settings.of(partySettings).away, ledger.directory));
  return settings.set(partySettings, {
    order: linksTo(isIn ? [...party, member] : others(party)),
    away: linksTo(isIn ? away : [...away, member]),
  });
}
