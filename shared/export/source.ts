/** What a book is made from. */
import type { Game } from '../engine/game.ts';
import type { PageText } from '../pages/files.ts';
import type { MapPrinter } from './maps.ts';
import type { PageOptions } from './page.ts';

export interface BookSource {
  readonly name: string;
  readonly paths: readonly string[];
  /** The path of a cover to use in place of the campaign's own. */
  readonly cover?: string;
  /** The games in play that are not among its pages. */
  otherGames?(): Promise<readonly Game[]>;
  read(path: string): Promise<PageText | null | undefined>;
}

/** What the format and the machine bring to a book. */
export interface ExportContext extends Pick<PageOptions, 'drawMarks'> {
  /**
   * Where the export keeps the image that `page` calls `address`, or why it cannot have it. One that `isNameless` does
   * not keep its file's name.
   */
  image(page: string, address: string, isNameless: boolean): { readonly href: string } | { readonly fault: string };
  /** Without it, a book has no maps. */
  readonly maps?: MapPrinter;
  /** Awaited between pages: the place to let other work run, and to throw if the export is cancelled. */
  pause(done: number, total: number): Promise<void>;
}
