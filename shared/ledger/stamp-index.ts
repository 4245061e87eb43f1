import type { Place } from '../marks/kind.ts';
import type { FoundMark } from '../marks/scan.ts';

export interface PlacedMark extends FoundMark, Place {}

/** Every place where each stamp stands, so that a mark pasted twice counts once. */
export class StampIndex {
  readonly #single = new Map<string, PlacedMark>();
  readonly #repeated = new Map<string, PlacedMark[]>();

  add(placed: PlacedMark): void {
    const { stamp } = placed.mark;
    if (!stamp) return;
    const alone = this.#single.get(stamp);
    if (alone) {
      this.#single.delete(stamp);
      this.#repeated.set(stamp, [alone]);
    }
    const twins = this.#repeated.get(stamp);
    if (twins) twins.push(placed);
    else this.#single.set(stamp, placed);
  }

  remove(placed: PlacedMark): void {
    const { stamp } = placed.mark;
    if (!stamp || this.#single.delete(stamp)) return;
    const rest = this.twinsOf(placed).filter((twin) => twin !== placed);
    if (rest.length > 1) this.#repeated.set(stamp, rest);
    else if (rest[0]) {
      this.#repeated.delete(stamp);
      this.#single.set(stamp, rest[0]);
    }
  }

  /** All the marks with this one's stamp, itself included, or none if it stands alone. */
  twinsOf({ mark }: PlacedMark): readonly PlacedMark[] {
    return (mark.stamp && this.#repeated.get(mark.stamp)) || NONE;
  }
}

const NONE: readonly PlacedMark[] = [];
