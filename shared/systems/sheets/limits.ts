/** A change is written within its track's limits, but one further up can be edited afterwards. */
import type { Problem } from '../../ledger/problem.ts';
import { figure } from '../../text/figures.ts';
import { isFoe } from './holder.ts';
import { rowsInFull, type Play, type Row } from './sheet.ts';

/** A problem for each track of a game that stands outside its limits, at the line that last changed it. */
export function limitProblems(play: Play): Problem[] {
  const owners = new Set([...play.state.tracks.values()].map(({ owner }) => owner));
  return [...owners]
    .flatMap((owner) => rowsInFull(play, owner))
    .flatMap((row): Problem | [] => {
      const { owner, name, given, place } = row;
      const beyond = given && beyondLimit(row);
      if (!beyond || !place) return [];
      const whose = owner?.name ?? 'the world';
      const message = `This takes ${whose}’s ${name} to ${beyond}. Edit this line, or set it right on the sheet.`;
      return { ...place, cause: 'rules', message };
    });
}

/** A game's top is a character's, which a foe may well pass. */
function beyondLimit({ owner, value, min = -Infinity, max = Infinity }: Row): string | undefined {
  if (typeof value !== 'number') return undefined;
  if (value > max && !isFoe(owner)) return `${figure(value)}, above its top of ${figure(max)}`;
  return value < min ? `${figure(value)}, below its lowest of ${figure(min)}` : undefined;
}
