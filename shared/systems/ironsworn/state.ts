import type { Held } from '../sheets/state.ts';

/** A progress track that is a character's own, and has no rank: `Quests legacy`, `Bonds track`. */
export interface Legacy extends Held {
  /** A legacy goes on past its ten boxes. */
  readonly ticks: number;
}

export interface HeldAsset extends Held {
  /** Those that are marked, from 1. Absent while they are the ones that its card comes with. */
  readonly abilities?: readonly number[];
  /** What is written or chosen on its card, by label. */
  readonly options: Readonly<Record<string, string>>;
}

export interface IronswornState {
  /** These two are keyed by `ownedKey`. */
  readonly legacies: Map<string, Legacy>;
  readonly assets: Map<string, HeldAsset>;
}
