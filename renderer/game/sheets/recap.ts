import type { State } from '#shared/game/systems.ts';
import { isFoe } from '#shared/systems/sheets/holder.ts';
import { heldBy, type Held } from '#shared/systems/sheets/state.ts';
import { trackFigure } from '#shared/systems/sheets/tally.ts';
import { figure } from '#shared/text/figures.ts';
import type { RecapItem, RecapPart } from '../../core/feature.ts';
import { owned } from '../common/owned.ts';

export const recap: RecapPart = { order: 30, open: foesLeft, changed: sheetChanges };

function foesLeft({ foes, tracks }: State): RecapItem[] {
  return [...foes.values()].map(({ owner, place }) => {
    const [first] = heldBy(tracks, owner);
    return {
      text: owner.name,
      note: `still fighting${first ? `, ${first.name} ${trackFigure(first.value, first.most)}` : ''}`,
      place,
    };
  });
}

function sheetChanges(before: State, after: State): RecapItem[] {
  const changed = <Each extends Held>(
    listOf: (state: State) => ReadonlyMap<string, Each>,
    say: (each: Each) => string,
  ): RecapItem[] =>
    [...listOf(after)].flatMap(([key, now]) => {
      const was = listOf(before).get(key);
      const isNews = !isFoe(now.owner) && say(now) !== (was ? say(was) : '');
      return isNews ? { text: owned(now.owner, now.name), note: `now ${say(now) || 'blank'}`, place: now.place } : [];
    });
  return [
    ...changed(
      ({ tracks }) => tracks,
      ({ value }) => figure(value),
    ),
    ...changed(
      ({ stats }) => stats,
      ({ value }) => figure(value),
    ),
    ...changed(
      ({ details }) => details,
      ({ sort, written }) => (sort === 'text' ? written : ''),
    ),
  ];
}
