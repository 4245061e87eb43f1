/** What a player does to momentum, impacts, legacies and assets. Each act starts from the state where it is written. */
import { ownedKey } from '#shared/ledger/key.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { sameName } from '#shared/pages/names.ts';
import { abilityMark, cardsOf, discardMarks, optionMark, type Card } from '#shared/systems/ironsworn/cards.ts';
import { readAddress } from '#shared/systems/ironsworn/links.ts';
import { legacyMarks } from '#shared/systems/ironsworn/marking.ts';
import { EXPERIENCE, impactMarks, meterMarks, MOMENTUM, momentumOf } from '#shared/systems/ironsworn/meters.ts';
import type { IronMark, IronPlay } from '#shared/systems/ironsworn/play.ts';
import { rowCalled } from '#shared/systems/sheets/sheet.ts';
import type { Needs } from '../../../core/core.ts';
import { nudge } from '../../../core/nudge.ts';
import { playOf } from '../../common/sheet/play.ts';

export const NEEDS = ['commands', 'journal', 'ledger', 'pen', 'stage', 'store'] as const;
export type Given = Needs<(typeof NEEDS)[number]>;

/** In experience. */
export const COSTS = { asset: 3, upgrade: 2 } as const;

export const playNow = (core: Needs<'ledger' | 'pen'>): IronPlay => playOf(core, core.pen.now());

export const experienceOf = (play: IronPlay, owner: Owner | null): number =>
  Number(rowCalled(play, owner, EXPERIENCE)?.value ?? 0);

export const spending = (play: IronPlay, owner: Owner | null, cost: number): IronMark[] =>
  meterMarks(play, owner, EXPERIENCE, { by: -cost });

export function resetMomentum(core: Given, owner: Owner | null): void {
  const play = playNow(core);
  const { reset } = momentumOf(play, owner);
  const marks = meterMarks(play, owner, MOMENTUM.name, { to: reset });
  if (marks.length === 0) throw new Error(`Momentum is already ${reset}.`);
  core.pen.record(marks);
}

export function setImpact(core: Given, owner: Owner | null, name: string, isMarked: boolean): void {
  nudge(core, `impact\n${ownedKey(owner, name)}`, isMarked ? 1 : -1, (state, by) =>
    impactMarks(playOf(core, state), owner, name, by > 0),
  );
}

export function nudgeLegacy(core: Given, owner: Owner, name: string, step: number): void {
  nudge(core, `legacy\n${ownedKey(owner, name)}`, step, (state, ticks) => {
    const marks = legacyMarks(playOf(core, state), owner, name, ticks);
    if (marks.length === 0) throw new Error(`${name} is already ${ticks > 0 ? 'full' : 'empty'}.`);
    return marks;
  });
}

/** A panel may be showing a card as it was further up. */
function changeCard(core: Given, { held }: Card, marksFor: (card: Card, play: IronPlay) => IronMark[]): void {
  const play = playNow(core);
  const card = cardsOf(play, held.owner).find((each) => sameName(each.held.name, held.name));
  if (!card) throw new Error(`${held.name} is lost further down.`);
  core.pen.record(marksFor(card, play));
}

export function setAbility(core: Given, card: Card, ability: number, isMarked: boolean, cost = 0): void {
  changeCard(core, card, (now, play) => [abilityMark(now, ability, isMarked), ...spending(play, now.held.owner, cost)]);
}

export function setOption(core: Given, card: Card, label: string, value: string): void {
  changeCard(core, card, (now) => [optionMark(now, label, value)]);
}

export function discard(core: Given, card: Card): void {
  changeCard(core, card, (now, play) => discardMarks(play, now));
}

/** Opens the move, or rolls the oracle, that a card's text names. */
export function follow({ commands, stage }: Given, who: Owner | null, address: string): void {
  const link = readAddress(address);
  if (!link) return;
  stage.at('end', () =>
    link.to === 'move' ? commands.run('move.roll', { move: link.name, who }) : commands.run('table.roll', link.name),
  );
}
