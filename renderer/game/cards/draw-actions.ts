/** The menu of a draw's mark. */
import { stampedTogether } from '#shared/game/unit.ts';
import { isDraw, titlesOf } from '#shared/systems/cards/draw-mark.ts';
import { pileOf } from '#shared/systems/cards/state.ts';
import type { Needs } from '../../core/core.ts';
import type { MarkAction, MarkAt } from '../../core/feature.ts';
import { firstFrom, marksField } from '../../core/text/marks-field.ts';
import { brought, stateOf } from '../../core/units.ts';
import NameForm from '../../ui/NameForm.svelte';
import { rollsRealDice } from '../common/rolls.ts';
import { cardActions, shuffle, usualShuffle } from './acts.ts';
import type { DrawAt } from './dealer.ts';
import type { LiveDealer } from './live-dealer.svelte.ts';

type Given = Needs<'ledger' | 'moment' | 'pen' | 'settings' | 'stage' | 'store'>;

export function drawActions(core: Given, dealer: LiveDealer, { mark, ...found }: MarkAt): MarkAction[] {
  if (!isDraw(mark)) return [];
  const at = { ...found, mark };
  const pile = pileOf(core.moment.end, mark.deck);
  const [card, another] = pile.taken.filter(
    ({ name, place }) =>
      place.page === at.page && place.line === at.line && mark.cards.some((each) => each.name === name),
  );
  const others = brought(core, at).flatMap(({ mark, line }) => (isDraw(mark) ? { mark, line, page: at.page } : []));
  const run = [at, ...others] as const;
  const redraw = (marks: readonly [DrawAt, ...DrawAt[]], typed?: string): unknown =>
    dealer.whenLoaded((loaded) => loaded.redraw(marks, typed));
  const typeCards = (title: string, value: string): void =>
    core.stage.form(NameForm, {
      title,
      label: others.length > 0 ? 'Cards' : 'Card',
      submit: 'Save',
      value,
      onsubmit: (typed) => redraw(run, typed),
    });
  const all = run.length === 2 ? 'both' : `all ${run.length}`;
  const isSpent = mark.left === 0 && card !== undefined;
  return [
    ...(card && !another ? cardActions(core, pile.name, card) : []),
    rollsRealDice(core) && isDealtByMove(core, at)
      ? { title: 'Real cards…', offer: true, run: () => typeCards('Real cards', '') }
      : { title: 'Edit…', run: () => typeCards('Edit', titlesOf(run.map(({ mark }) => mark))) },
    { title: 'Draw again', run: () => redraw([at]) },
    ...(others.length > 0 ? [{ title: `Draw ${all} again`, run: () => redraw(run) }] : []),
    ...(isSpent ? [{ title: 'Shuffle', offer: true, run: () => shuffle(core, pile.name, usualShuffle(pile)) }] : []),
  ];
}

/** Whether it is the first card from its deck of some other act. Until a move is rolled, nobody knows that it will draw. */
function isDealtByMove(core: Given, { page, line, mark }: DrawAt): boolean {
  const { marks } = stateOf(core, page).field(marksField);
  const above = marks[firstFrom(marks, line) - 1]?.mark;
  return above !== undefined && stampedTogether(above, mark) && !(isDraw(above) && above.deck === mark.deck);
}
