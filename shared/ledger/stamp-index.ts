import type { MarkBase, Place } from '../marks/kind.ts';
import type { Found } from '../marks/scan.ts';

export interface Placed<M> extends Found<M>, Place {}

/** Every place where each stamp stands, so that a mark pasted twice counts once. */
export class StampIndex<M extends MarkBase> {
  /** One place for every stamp, and all the places of the few that stand more than once. */
  readonly #known = new Map<string, Placed<M>>();
  readonly #repeated = new Map<string, Placed<M>[]>();

  add(placed: Placed<M>): void {
    const { stamp } = placed.mark;
    if (!stamp) return;
    const known = this.#known.get(stamp);
    if (!known) return void this.#known.set(stamp, placed);
    const twins = this.#repeated.get(stamp) ?? [known];
    twins.push(placed);
    this.#repeated.set(stamp, twins);
  }

  remove(placed: Placed<M>): void {
    const { stamp } = placed.mark;
    if (!stamp) return;
    const rest = this.twinsOf(placed).filter((twin) => twin !== placed);
    if (rest[0]) this.#known.set(stamp, rest[0]);
    else this.#known.delete(stamp);
    if (rest.length > 1) this.#repeated.set(stamp, rest);
    else this.#repeated.delete(stamp);
  }

  /** Every mark that shares its stamp with another. */
  allTwins(): Placed<M>[] {
    return [...this.#repeated.values()].flat();
  }

  /** All the marks with this one's stamp, itself included, or none if it stands alone. */
  twinsOf({ mark }: Placed<M>): readonly Placed<M>[] {
    return (this.#repeated.size > 0 && mark.stamp && this.#repeated.get(mark.stamp)) || NONE;
  }
}

const NONE: readonly never[] = [];
