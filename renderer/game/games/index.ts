import type { Needs } from '../../core/core.ts';
import type { Feature } from '../../core/feature.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import NameForm from '../../ui/NameForm.svelte';
import { useTables } from '../common/tables/tables.ts';
import { checkCalledTables } from './called-tables.svelte.ts';
import GameHead from './GameHead.svelte';
import { SKELETON } from './skeleton.ts';
import { TestRolls } from './test-rolls.ts';

/** The pages of games: making and importing them, and trying their moves as they are written. */
export default function games(
  core: Needs<'arranger' | 'dice' | 'index' | 'journal' | 'ledger' | 'panes' | 'stage'>,
): Feature {
  const { arranger, index, journal, panes, stage } = core;
  const testRolls = new Map<Pane, TestRolls>();
  checkCalledTables(core, useTables());
  return {
    switch: 'moves',
    group: 'Moves',
    panels: [{ place: 'head', order: 10, component: GameHead }],
    editor(pane) {
      const rolls = new TestRolls(core, pane);
      testRolls.set(pane, rolls);
      return rolls.extension;
    },
    commands: [
      {
        id: 'game.new',
        title: 'New game',
        menu: 'File',
        group: 'New',
        run: () =>
          stage.form(NameForm, {
            title: 'New game',
            submit: 'Make',
            hint: 'A page of rules: a sheet, and moves to roll.',
            onsubmit: async (name) => journal.open(await arranger.create('game', name, SKELETON), { line: 1 }),
          }),
      },
      {
        id: 'game.import',
        title: 'Import a game, or play one from the library…',
        menu: 'File',
        group: 'Transfer',
        needsState: true,
        run: () => stage.dialog(import('./AddGame.svelte'), {}),
      },
      {
        id: 'game.test',
        title: 'Test-roll this move',
        menu: 'Play',
        key: 'Alt-Enter',
        when: () => panes.active.page?.kind === 'game',
        run: () => index.settle().then(() => testRolls.get(panes.active)?.rollAtCursor()),
      },
    ],
  };
}
