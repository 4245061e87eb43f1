/** What the player does to the party and its foes. */
import { sameOwner } from '#shared/ledger/key.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { leavingMarks } from '#shared/systems/sheets/changes.ts';
import { linksTo, ownersNamed, partySettings } from '#shared/systems/sheets/party.ts';
import type { Needs } from '../../core/core.ts';
import { playOf } from '../common/sheet/play.ts';

/** Takes one foe out of the fight, or else all of them. */
export function dismiss(core: Needs<'ledger' | 'pen'>, foe?: Owner): void {
  const play = playOf(core, core.pen.now());
  const leaving = [...play.state.foes.values()].filter(({ owner }) => !foe || sameOwner(owner, foe));
  if (leaving.length === 0)
    throw new Error(foe ? `${foe.name} has left further down.` : 'No foe is in the fight here.');
  core.pen.record(leaving.flatMap(({ owner }) => leavingMarks(play, owner)));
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
