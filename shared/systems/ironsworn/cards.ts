/** The assets that characters hold, and the marks that change them. */
import { keyOf } from '../../engine/term.ts';
import type { Owner } from '../../pages/directory.ts';
import { sameName } from '../../pages/names.ts';
import { conditionMarks, tickMarks } from '../sheets/changes.ts';
import { heldBy } from '../sheets/state.ts';
import type { AssetMark } from './asset.ts';
import { rulebookOf } from './in-play.ts';
import type { IronMark, IronPlay } from './play.ts';
import type { Ability, Asset } from './rulebook.ts';
import type { HeldAsset } from './state.ts';

export interface Card {
  readonly held: HeldAsset;
  /** Absent for an asset that no game in play has. */
  readonly asset?: Asset;
  /** The abilities that are marked, from 1. */
  readonly marked: readonly number[];
}

export function firstAbilities({ abilities }: Asset): number[] {
  return abilities.flatMap(({ isFirst }, index) => (isFirst ? index + 1 : []));
}

function cardOf({ games }: IronPlay, held: HeldAsset): Card {
  const key = keyOf(held.name);
  const asset = rulebookOf(games)?.assets.find(({ name }) => keyOf(name) === key);
  return { held, asset, marked: held.abilities ?? (asset ? firstAbilities(asset) : []) };
}

export function cardsOf(play: IronPlay, owner: Owner | null): Card[] {
  return heldBy(play.state.assets, owner).map((held) => cardOf(play, held));
}

/** An owner's own cards, and then those that allies share, such as the ship. */
export function cardsAtHand(play: IronPlay, owner: Owner | null): Card[] {
  const others = [...play.state.assets.values()].filter(
    (held) => held.owner?.path !== owner?.path && !play.state.departures.has(held.owner?.path ?? ''),
  );
  return [...cardsOf(play, owner), ...others.map((held) => cardOf(play, held)).filter(({ asset }) => asset?.shared)];
}

export function markedAbilities({ asset, marked }: Card): Ability[] {
  return marked.flatMap((number) => asset?.abilities[number - 1] ?? []);
}

/** Its meters start as the card has them, and need no mark until they change. */
export function gainMarks(
  play: IronPlay,
  owner: Owner | null,
  asset: Asset,
  { abilities = firstAbilities(asset), options = {} }: Partial<Pick<AssetMark, 'abilities' | 'options'>> = {},
): IronMark[] {
  return [
    { kind: 'asset', owner: owner?.link, name: asset.name, abilities, options },
    ...(asset.isImpact ? tickMarks(play, owner, asset.name, true) : []),
  ];
}

export function abilityMark({ held, marked }: Card, ability: number, isMarked: boolean): AssetMark {
  const abilities = [...marked.filter((each) => each !== ability), ...(isMarked ? [ability] : [])].sort();
  return { kind: 'asset', owner: held.owner?.link, name: held.name, abilities, options: {} };
}

export function optionMark({ held }: Card, label: string, value: string): AssetMark {
  return { kind: 'asset', owner: held.owner?.link, name: held.name, options: { [label]: value } };
}

/** Its meters and tick boxes go with it, so that another of its kind starts afresh. */
export function discardMarks(play: IronPlay, { held: { owner, name }, asset }: Card): IronMark[] {
  const own = [name, ...(asset?.controls ?? []).map((control) => control.name)];
  const tracks = heldBy(play.state.tracks, owner).filter((track) =>
    own.slice(1).some((each) => sameName(each, track.name)),
  );
  return [
    { kind: 'asset ends', owner: owner?.link, name },
    ...tracks.map((track): IronMark => ({ kind: 'drop', from: 'tracks', owner: owner?.link, name: track.name })),
    ...own.slice(asset?.isImpact ? 0 : 1).flatMap((each) => conditionMarks(play, owner, each, false)),
  ];
}
