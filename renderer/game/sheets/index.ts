import type { Owner } from '#shared/pages/directory.ts';
import { isIronGame } from '#shared/systems/ironsworn/in-play.ts';
import type { DetailMark } from '#shared/systems/sheets/detail.ts';
import { Beginner } from '#shared/systems/sheets/starting.ts';
import { withArgument } from '../../core/command.ts';
import type { Needs } from '../../core/core.ts';
import type { Feature, MarkAction, MarkAt } from '../../core/feature.ts';
import { useCast } from '../common/sheet/cast.svelte.ts';
import { editWith } from '../common/sheet/draft.svelte.ts';
import { playOf } from '../common/sheet/play.ts';
import { editDrop } from '../common/sheet/upkeep.ts';
import DetailForm from './DetailForm.svelte';
import FateForm from './FateForm.svelte';
import Figures from './Figures.svelte';
import { lifeCommands, lifeItems } from './life-commands.ts';
import Life from './Life.svelte';
import Memorial from './Memorial.svelte';
import { plainRows } from './plain-rows.ts';
import { changeRow } from './row-menu.ts';
import StartingForm from './StartingForm.svelte';
import StatForm from './StatForm.svelte';
import TrackForm from './TrackForm.svelte';
import { recap } from './recap.ts';

function markActions(core: Needs<'ledger' | 'stage'>, at: MarkAt): MarkAction[] {
  const { mark } = at;
  switch (mark.kind) {
    case 'stat':
      return [editWith(core, StatForm, { ...at, mark })];
    case 'track':
      return [editWith(core, TrackForm, { ...at, mark })];
    case 'fate':
      return [editWith(core, FateForm, { ...at, mark })];
    case 'detail':
      return [editWith(core, DetailForm, { ...at, mark })];
    case 'drop':
    case 'detail drop':
      return [editDrop(core, { ...at, mark })];
    default:
      return [];
  }
}

export default function sheets(
  core: Needs<'commands' | 'features' | 'ledger' | 'moment' | 'panes' | 'stage'>,
): Feature {
  const { moment, stage } = core;
  const cast = useCast();
  const stat = (owner: Owner | null): void => stage.form(StatForm, { owner });
  const track = (owner: Owner | null): void => stage.form(TrackForm, { owner });
  const item = (owner: Owner | null): void => stage.form(TrackForm, { owner, isItem: true });
  const detail = (sort: DetailMark['sort']) => (owner: Owner | null) => stage.form(DetailForm, { owner, sort });
  return {
    switch: 'sheets',
    group: 'Characters',
    commands: [
      cast.command('stat.set', 'Add or change a stat', 'stat', stat),
      withArgument({
        ...cast.command('track.change', 'Add or change a track', 'track', track),
        id: 'track.change',
        run: (row) => (row ? changeRow(core, row) : track(cast.inHand)),
      }),
      ...[
        cast.command('item.add', 'Add an item', 'item', item),
        cast.command('condition.add', 'Add a condition', 'condition', detail('condition')),
        cast.command('text.add', 'Add a text to the sheet', 'sheet-text', detail('text')),
        cast.command('derived.add', 'Add a derived value', 'derived', detail('derived')),
      ].map((command) => ({ ...command, isTuckedAway: () => core.ledger.games.length === 0 })),
      {
        id: 'character.make',
        title: 'New character, with starting values',
        slash: 'character',
        menu: 'Play',
        needsState: true,
        isChange: true,
        // Ironsworn has steps of its own.
        when: () =>
          core.ledger.games.some((game) => !isIronGame(game)) &&
          new Beginner(playOf(core, moment.end)).fields.length > 0,
        run: () => stage.form(StartingForm, {}),
      },
      ...lifeCommands(core, cast),
    ],
    sheet: {
      lists: Figures,
      heading: Life,
      hint: 'A stat is something broad, such as Wits. A track counts something, such as health.',
      additions: { stat, track },
      moreAdditions: { item, condition: detail('condition'), text: detail('text'), 'derived value': detail('derived') },
      // A game gives a note nothing to show, until a mark does.
      holds: (owner) => plainRows(core, owner).some(({ place }) => place ?? owner?.kind !== 'note'),
      acts: (character) => lifeItems(core, cast, character),
    },
    recap,
    panels: [{ place: 'left', order: 10, component: Memorial }],
    markActions: (at) => markActions(core, at),
    unlisted: (path) => cast.hasDeparted(path),
  };
}
