import type { Played } from '#shared/engine/play.ts';

/** What the player has tried with one move. It outlasts the test roll's drawing, which goes when it scrolls away. */
export class Trial {
  chosen: Record<string, string | number | undefined> = $state({});
  /** The last roll or why it failed, and the move and choices that it was `of`. */
  last: { readonly of: string; readonly came: Played | string | undefined } | undefined = $state.raw();
  /** Set from the keyboard. The roll is made as soon as it can be shown. */
  isAsked = $state(false);
}
