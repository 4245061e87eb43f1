import { createContext } from 'svelte';
import type { Fact } from '#shared/systems/facts/fact.ts';

/** A question that is waiting for its roll, as the Facts' panel sees it. */
export interface WaitingQuestion {
  readonly isWaiting: boolean;
  /** What weighing a Fact each way is called, for a roll that has no Yes and No. */
  readonly ways?: readonly [forIt: string, againstIt: string];
  /** Negative is towards Yes. Undefined when the Fact is not weighed. */
  relevanceOf(fact: Fact): number | undefined;
  /** Turns a Fact from unweighed to towards Yes, to towards No, and back. */
  turn(fact: Fact): void;
}

/** An oracle that a game's page defines. */
export interface OwnOracle {
  readonly name: string;
  /** The labels of the buttons under a question. */
  readonly steps: readonly string[];
  /** For each step, its true chance of a Yes at the cursor. Null where that is not known. */
  readonly chances: readonly (number | null)[];
  ask(step: string): unknown;
  openForm(): unknown;
}

/** Where the oracle's questions, the Facts' panel and a game's own oracles meet. */
export class OpenQuestion {
  /** Those of the games in play. */
  ownOracles: () => readonly OwnOracle[] = $state.raw(() => []);
  inText: WaitingQuestion | null = $state.raw(null);
  inForm: WaitingQuestion | null = $state.raw(null);
  readonly waiting: WaitingQuestion | null = $derived(this.inForm ?? (this.inText?.isWaiting ? this.inText : null));

  /** Makes a form's roll the one that Facts are weighed on, until the function that this returns is called. */
  hold(roll: WaitingQuestion): () => void {
    this.inForm = roll;
    return () => {
      if (this.inForm === roll) this.inForm = null;
    };
  }
}

export const [useOpenQuestion, provideOpenQuestion] = createContext<OpenQuestion>();
