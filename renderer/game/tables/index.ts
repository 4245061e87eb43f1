import { onDestroy } from 'svelte';
import { showMark } from '#shared/game/marks.ts';
import { LIBRARY } from '#shared/pages/paths.ts';
import { isRoll } from '#shared/systems/rolls/roll.ts';
import type { Command } from '../../core/command.ts';
import type { Feature, MarkAction, MarkAt } from '../../core/feature.ts';
import { inMidSentence } from '../../core/text/sentences.ts';
import { usualFaces } from '../common/rolls.ts';
import { SheetDice } from '../common/rolls/sheet-dice.ts';
import { useCast } from '../common/sheet/cast.svelte.ts';
import type { Needs } from '../../core/core.ts';
import NameForm from '../../ui/NameForm.svelte';
import { BraceCompletion } from './brace-completion.ts';
import { watchDrops } from './drops.ts';
import TableForm from './TableForm.svelte';
import TableHead from './TableHead.svelte';
import { writeTable } from './write-table.ts';
import { provideTables, Tables } from '../common/tables/tables.ts';
import { withArgument } from '../../core/command.ts';

type Given = Needs<
  | 'arranger'
  | 'commands'
  | 'dice'
  | 'index'
  | 'journal'
  | 'ledger'
  | 'memory'
  | 'moment'
  | 'panes'
  | 'pen'
  | 'settings'
  | 'stage'
  | 'store'
>;

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** The table's name. It is rolled at once, unless the dice are real. */
    'table.roll': string;
  }
}

export default function tableFeature(core: Given): Feature {
  const tables = provideTables(new Tables(core));
  const reader = new SheetDice(core, useCast(), () => core.moment.atCursor);
  const importing = (files: readonly File[] = []): Promise<void> => {
    core.stage.closeForm();
    return core.stage.dialog(import('./ImportTables.svelte'), { files });
  };
  onDestroy(watchDrops(core, importing));

  const commands: Command[] = [
    withArgument({
      id: 'table.roll',
      title: 'Roll on a table',
      menu: 'Play',
      key: 'Mod-Shift-d',
      slash: 'table',
      bar: { label: 'Table', order: 40 },
      run: (name) => (name ? rollNow(core, tables, name) : core.stage.form(TableForm, {})),
    }),
    {
      id: 'inspire',
      title: 'Inspire: roll two words',
      menu: 'Play',
      key: 'Mod-.',
      spareKey: 'Mod-Shift-i',
      slash: 'inspire',
      bar: { label: 'Inspire', order: 50 },
      run: () => rollNow(core, tables, 'Inspire'),
    },
    {
      id: 'table.test',
      title: 'Test-roll this table',
      menu: 'Play',
      key: 'Alt-Enter',
      when: () => core.panes.active.page?.kind === 'table',
      run: () => tables.testRolls.get(core.panes.active)?.(),
    },
    { id: 'table.import', title: 'Import tables…', menu: 'File', run: () => importing() },
    { id: 'table.newInLibrary', title: 'New table in the library', menu: 'File', run: () => askForName(core) },
  ];
  return {
    switch: 'dice',
    group: 'Dice and tables',
    commands,
    editor: (pane) => new BraceCompletion(core, tables, reader, pane).extension,
    panels: [{ place: 'head', order: 10, component: TableHead }],
    markActions: (at) => tableActions(core, tables, at),
  };
}

function askForName({ arranger, journal, stage }: Needs<'arranger' | 'journal' | 'stage'>): void {
  stage.form(NameForm, {
    title: 'New table in the library',
    submit: 'Make',
    hint: 'Every campaign can roll on it.',
    onsubmit: async (name) => journal.open(await arranger.create('table', name, '- ', LIBRARY), 'end'),
  });
}

function tableActions(core: Given, tables: Tables, at: MarkAt): MarkAction[] {
  if (isRoll(at.mark)) {
    const [thrown] = at.mark.throws;
    if (!thrown?.table) return [];
    const run = (): unknown => tables.whenLoaded((catalogue) => rollNow(core, tables, catalogue.calledFor(thrown), at));
    return [{ title: 'Reroll', run }];
  }
  const { role, result = '' } = showMark(at.mark);
  if (role !== 'question' || !/interrupt/i.test(result)) return [];
  return [{ title: 'What interrupts?', offer: true, run: () => rollNow(core, tables, 'Interrupt', at, true) }];
}

/** Rolls a table with no form, unless the player must type in real dice. */
function rollNow(core: Given, tables: Tables, name: string, at?: MarkAt, below = false): unknown {
  const faces = usualFaces(core, at?.mark);
  if (faces.source === 'real') return core.stage.form(TableForm, { given: name, at, below });
  return tables.whenLoaded((catalogue) => {
    const inline = at ? at.mark.kind === 'inline roll' : inMidSentence(core.journal.view.state);
    writeTable(core, tables.roll(catalogue, name, faces), { inline, at, below });
  });
}
