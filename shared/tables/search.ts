import { go, snapshot } from 'fuzzysort';
import type { Shelf, Shelved } from './shelf.ts';

export type Search = (typed: string) => readonly Shelved[];

const MOST_FOUND = 50;
/** Low enough for initials, and high enough that stray prose after a brace finds nothing. */
const LOOSEST_MATCH = 0.3;

/** Finds a shelf's tables by a few letters, the best first. With nothing typed, it gives them as they stand. */
export function searchOf(shelf: Shelf): Search {
  const searchable = snapshot(shelf.tables, { keys: ['name', (table) => table.book.name] });
  return (typed) => {
    if (!typed.trim()) return shelf.tables.slice(0, MOST_FOUND);
    const found = go(typed, searchable, {
      limit: MOST_FOUND,
      threshold: LOOSEST_MATCH,
      // The table's own name counts for more than its page's, and the player's tables for more than ours.
      scoreFn: (match) => match.score * (match[0]?.score ? 1 : 0.8) * (match.obj.book.path ? 1 : 0.9),
    }).map((match) => match.obj);
    const exact = shelf.find({ name: typed });
    return exact ? [exact, ...found.filter((table) => table !== exact)] : found;
  };
}
