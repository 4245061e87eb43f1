/** A page as a file: what is read from it, and what can be done to it. */

/** What tells one version of a file from another without reading it. */
export interface FileStat {
  readonly path: string;
  readonly size: number;
  readonly modified: number;
}

/** A page's present text, or why it has none. A page with a `fault` is never written. */
export type PageText = FileStat & ({ readonly text: string } | { readonly fault: string });

export type BatchStep =
  | { readonly op: 'create'; readonly path: string; readonly text: string }
  | { readonly op: 'move'; readonly path: string; readonly to: string }
  | { readonly op: 'trash'; readonly path: string }
  /** Turns `before` into `after`, merging if the page has moved on from `before`. */
  | { readonly op: 'edit'; readonly path: string; readonly before: string; readonly after: string };

/** A JSON file in `games/`, or why it cannot be read. */
export type GameFile = { readonly path: string } & ({ readonly text: string } | { readonly fault: string });
