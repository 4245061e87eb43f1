/** The forms and the menu of one thing on a sheet. */
import { isFoe } from '#shared/systems/sheets/holder.ts';
import { isCounted, type Row } from '#shared/systems/sheets/sheet.ts';
import type { Needs } from '../../core/core.ts';
import type { MenuItem } from '../../ui/stage.svelte.ts';
import { listOf } from '../common/sheet/draft.svelte.ts';
import { upkeep } from '../common/sheet/upkeep.ts';
import DetailForm from './DetailForm.svelte';
import HandOverForm from './HandOverForm.svelte';
import StatForm from './StatForm.svelte';
import TrackForm from './TrackForm.svelte';

export function changeRow({ stage }: Needs<'stage'>, { owner, name, kind }: Row): void {
  if (kind === 'stat') stage.form(StatForm, { owner, name });
  else if (kind === 'track' || kind === 'item') stage.form(TrackForm, { owner, name });
  else stage.form(DetailForm, { owner, name, sort: kind });
}

export function openRowMenu(
  core: Needs<'arranger' | 'commands' | 'ledger' | 'panes' | 'stage'>,
  row: Row,
  anchor: HTMLElement,
): void {
  const { panes, stage } = core;
  const { owner, name, kind, place, given } = row;
  const game =
    given &&
    core.ledger.games.find(({ sheet, world }) => [...sheet, ...world].some((each) => each.name === given.name));
  const uses: (MenuItem | false | undefined)[] = [
    kind !== 'condition' && { title: 'Change…', run: () => changeRow(core, row) },
    isCounted(row) &&
      row.max === undefined && { title: 'Hand over…', run: () => stage.form(HandOverForm, { owner, name }) },
    place && { title: 'Go to its line', run: () => panes.go(place) },
    game &&
      given.line > 0 && {
        title: `Go to its row in ${game.name}`,
        run: () => panes.go({ page: game.path, line: given.line }),
      },
  ];
  // What a game gives is renamed, and taken away, on the game's page.
  const [rename, takeOff] = place && !given ? upkeep(core, listOf(row), { owner, name, place }) : [];
  const isRenamed = !isFoe(owner) && kind !== 'condition';
  const groups = [uses, [isRenamed && rename, takeOff]].map((items) => items.filter((item) => !!item));
  stage.menu(name, anchor, ...groups);
}
