import { messageOf } from '../../errors.ts';
import type { Mark } from '../../game/systems.ts';
import type { Rulebook } from '../../systems/ironsworn/rulebook.ts';

/** The marks that a vault comes to, as they are gathered, and what has to be said of the rest. */
export class Carrying {
  readonly marks: Mark[] = [];
  readonly notes: string[] = [];
  readonly rulebook: Rulebook;

  constructor(rulebook: Rulebook) {
    this.rulebook = rulebook;
  }

  /** Runs `carry`. If it throws, that is noted of `what`, and the rest goes on. */
  attempt<Result>(what: string, carry: () => Result): Result | undefined {
    try {
      return carry();
    } catch (error) {
      this.notes.push(`${what} is not carried over: ${messageOf(error)}.`);
      return undefined;
    }
  }
}
