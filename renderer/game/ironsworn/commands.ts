import { USUAL_KINDS } from '#shared/pages/note-kinds.ts';
import type { Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
import { REGIONS } from '#shared/systems/ironsworn/settings.ts';
import { tablesOf } from '#shared/systems/ironsworn/tables.ts';
import { wholesOf } from '#shared/systems/ironsworn/wholes.ts';
import type { Command } from '../../core/command.ts';
import type { Needs } from '../../core/core.ts';
import type { Cast } from '../common/sheet/cast.svelte.ts';
import { MOST_FOLLOW_UPS, type Aftermath } from './aftermath.svelte.ts';
import ProgressForm from './ProgressForm.svelte';
import RegionForm from './RegionForm.svelte';
import ThreadForm from './ThreadForm.svelte';
import WholeForm from './WholeForm.svelte';

const slashOf = (words: string): string => words.toLowerCase().split(' ').at(-1) ?? '';

/** A command for each sort of thread that the game's moves end, such as `ironsworn.new.vow`. */
export function threadCommands({ pen, stage }: Needs<'pen' | 'stage'>, cast: Cast, rulebook: Rulebook): Command[] {
  const sorts = new Set(rulebook.moves.flatMap(({ sort }) => sort ?? []));
  return [
    ...[...sorts].map((sort) =>
      cast.command(`ironsworn.new.${slashOf(sort)}`, `New ${sort}`, slashOf(sort), (who) =>
        stage.form(ThreadForm, { rulebook, sort, who, onwrite: (mark) => pen.record([mark]) }),
      ),
    ),
    cast.command('ironsworn.progress', 'Mark progress', 'progress', (who) =>
      stage.form(ProgressForm, { rulebook, who }),
    ),
  ];
}

export function characterCommand({ stage }: Needs<'stage'>, rulebook: Rulebook): Command {
  return {
    id: 'ironsworn.character',
    title: 'New character, with stats and assets',
    slash: 'character',
    menu: 'Play',
    needsState: true,
    run: () => stage.dialog(import('./set-up/NewCharacter.svelte'), { rulebook }),
  };
}

/** `/site` opens the thread of one, and `/person` makes a page of the name before it. */
const TAKEN_WORDS = ['site', ...USUAL_KINDS];

export function wholeCommands({ stage }: Needs<'stage'>, rulebook: Rulebook): Command[] {
  const sets = tablesOf(rulebook, { region: REGIONS[0], sites: [] });
  const names = new Set(sets.flatMap(({ tables }) => tables.map(({ name }) => name)));
  const wholes = wholesOf((name) => names.has(name));
  const region: Command = {
    id: 'ironsworn.region',
    title: 'Change region',
    menu: 'Play',
    slash: 'region',
    run: () => stage.form(RegionForm, {}),
  };
  return [
    ...wholes.map((whole): Command => ({
      id: `ironsworn.roll.${slashOf(whole.kind)}`,
      title: `Roll a new ${whole.kind.toLowerCase()} into a note`,
      menu: 'Play',
      slash: (TAKEN_WORDS.includes(slashOf(whole.kind)) ? 'roll' : '') + slashOf(whole.kind),
      needsState: true,
      run: () => stage.form(WholeForm, { whole }),
    })),
    ...(wholes.some(({ byRegion }) => byRegion) ? [region] : []),
  ];
}

export function aftermathCommands(aftermath: Aftermath): Command[] {
  return [
    {
      id: 'ironsworn.burn',
      title: 'Burn momentum',
      menu: 'Play',
      key: 'Alt-b',
      spareKey: 'Mod-Alt-b',
      slash: 'burn',
      when: () => aftermath.burn !== undefined,
      run: () => aftermath.burn?.run(),
    },
    ...Array.from({ length: MOST_FOLLOW_UPS }, (_, index): Command => ({
      id: `ironsworn.follow${index + 1}`,
      title: `After a move: choice ${index + 1}`,
      menu: 'Play',
      group: 'After a move',
      key: `Alt-Shift-${index + 1}`,
      spareKey: `Mod-Alt-Shift-${index + 1}`,
      when: () => index < aftermath.followUps.length,
      run: () => aftermath.take(index),
    })),
  ];
}
