/** The key in a campaign's memory of its `LastPlace`. */
export const LAST_PLACE = 'stop';

/** Where the player stopped. */
export interface LastPlace {
  readonly path: string;
  /** Null for the end of the page, wherever that has come to be. */
  readonly cursor: number | null;
}
