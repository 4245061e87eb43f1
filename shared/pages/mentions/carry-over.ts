/** When a few names change, most pages hold none of them, and what an earlier roll call found there still stands. */
import { takeAsides } from '../../markdown/private.ts';
import type { Owner } from '../directory.ts';
import { caseless, nameKey } from '../names.ts';
import { fileStem } from '../paths.ts';
import { spellingsOf } from './names.ts';
import type { Present, RollCall } from './roll-call.ts';

/** With more than these, looking for each would cost as much as reading the page again. */
const MOST_CLUES = 30;

/** A Greek sigma is left out, since its lower case depends on what follows. */
const RUN_OF_LETTERS = /(?:(?![σς])[\p{L}\p{N}])+/gu;

/** Gives the function that turns what `earlier` found in a text into what `later` would, or null if it must be read. */
export function carryOver(earlier: RollCall, later: RollCall): (text: string, found: Present) => Present | null {
  const clues = [...new Set([...onlyIn(earlier, later), ...onlyIn(later, earlier)].flatMap(cluesTo))];
  const positions = earlier.owners.map(({ path }) => later.position(path));
  const moved = (some: readonly number[]): number[] => some.map((position) => positions[position] ?? -1);
  return (text, { named, together }) => {
    if (clues.length > MOST_CLUES) return null;
    const folded = caseless(text);
    return clues.some((clue) => folded.includes(clue)) ? null : { named: moved(named), together: together.map(moved) };
  };
}

function onlyIn(one: RollCall, other: RollCall): Owner[] {
  const others = new Set(other.owners.map((owner) => JSON.stringify(owner)));
  return one.owners.filter((owner) => !others.has(JSON.stringify(owner)));
}

/** Any text that links to the owner or names it holds one of these. */
function cluesTo({ path, name, aliases }: Owner): string[] {
  return [fileStem(path), name, ...aliases]
    .flatMap((each) => spellingsOf(takeAsides(each).words || each))
    .map((each) => nameKey(each).match(RUN_OF_LETTERS) ?? [])
    .map((runs: readonly string[]) => runs.reduce((longest, run) => (run.length > longest.length ? run : longest), ''));
}
