import type { Place } from '../marks/kind.ts';
import type { FoundMark } from '../marks/scan.ts';

export interface PlacedMark extends FoundMark, Place {}

/** Every place where each stamp stands, so that a mark pasted twice counts once. */
export class StampIndex {
  /** One place for every stamp, and all the places of the few that stand more than once. */
  readonly #known = new Map<string, PlacedMark>();
  readonly #repeated = new Map<string, PlacedMark[]>();

  add(placed: PlacedMark): void {
    const { stamp } = placed.mark;
    if (!stamp) return;
    const known = this.#known.get(stamp);
    if (!known) return void this.#known.set(stamp, placed);
    const twins = this.#repeated.get(stamp) ?? [known];
    twins.push(placed);
    this.#repeated.set(stamp, twins);
  }

  remove(placed: PlacedMark): void {
    const { stamp } = placed.mark;
    if (!stamp) return;
    const rest = this.twinsOf(placed).filter((twin) => twin !== placed);
    if (rest[0]) this.#known.set(stamp, rest[0]);
    else this.#known.delete(stamp);
    if (rest.length > 1) this.#repeated.set(stamp, rest);
    else this.#repeated.delete(stamp);
  }

  /** All the marks with this one's stamp, itself included, or none if it stands alone. */
  twinsOf({ mark }: PlacedMark): readonly PlacedMark[] {
    return (this.#repeated.size > 0 && mark.stamp && this.#repeated.get(mark.stamp)) || NONE;
  }
}

const NONE: readonly PlacedMark[] = [];
