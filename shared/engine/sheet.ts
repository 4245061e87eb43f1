import type { Field } from './game.ts';

/** All that the engine knows of a character, a foe or the world. */
export interface Sheet {
  /** Whose it is, for messages. */
  readonly name: string;
  readonly fields: readonly Field[];
  /** What the marks say of a name: a number, 1 for a condition that holds, or a text. Undefined with no mark yet. */
  marked(name: string): number | string | undefined;
}
