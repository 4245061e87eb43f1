import { tidy } from '#shared/marks/words.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { firstAbilities, gainMarks } from '#shared/systems/ironsworn/cards.ts';
import type { IronMark, IronPlay } from '#shared/systems/ironsworn/play.ts';
import type { Asset } from '#shared/systems/ironsworn/rulebook.ts';

/** An asset as it is filled in before it is taken. */
export interface Draft {
  readonly name: string;
  readonly abilities: readonly number[];
  readonly options: Readonly<Record<string, string>>;
}

/** A card that comes with no ability has the player choose one, and starts with its first. */
export function draftOf(asset: Asset): Draft {
  const given = firstAbilities(asset);
  return { name: asset.name, abilities: given.length > 0 || asset.abilities.length === 0 ? given : [1], options: {} };
}

export function draftMarks(play: IronPlay, owner: Owner | null, asset: Asset, draft: Draft): IronMark[] {
  const written = Object.entries(draft.options).flatMap(([label, value]) =>
    tidy(value) ? [[label, tidy(value)]] : [],
  );
  return gainMarks(play, owner, asset, { abilities: [...draft.abilities], options: Object.fromEntries(written) });
}
