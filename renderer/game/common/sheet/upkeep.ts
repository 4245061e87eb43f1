/** What can be done to anything on a sheet: fixing its name, and taking it off. */
import { renamed } from '#shared/game/marks.ts';
import { ownedKey, sameOwner } from '#shared/ledger/key.ts';
import { sameName } from '#shared/pages/names.ts';
import type { DetailDropMark, DropMark } from '#shared/systems/sheets/drop.ts';
import type { Held } from '#shared/systems/sheets/state.ts';
import type { SkillDropMark } from '#shared/systems/skills/drop.ts';
import type { Needs } from '../../../core/core.ts';
import type { MarkAction, MarkAt } from '../../../core/feature.ts';
import type { MenuItem } from '../../../ui/stage.svelte.ts';
import { fixName, type Renaming } from '../fix-name.ts';
import { openingOn, type SheetList } from './draft.svelte.ts';
import DropForm from './DropForm.svelte';

/** Refuses a name that the owner has, or once had, since the two would run together. */
function renaming({ ledger }: Needs<'ledger'>, list: SheetList, { owner, name }: Held): Renaming {
  return (to) => {
    const theirs = ledger.counted().filter((counted) => sameOwner(counted.owner, owner));
    const taken =
      ledger.latest()[list].has(ownedKey(owner, to)) || theirs.some(({ mark }) => renamed(mark, list, to, to));
    if (taken && !sameName(name, to)) {
      throw new Error(`“${to}” is already among the ${list} of ${owner?.name ?? 'the world'}.`);
    }
    return (counted) => (sameOwner(counted.owner, owner) ? renamed(counted.mark, list, name, to) : null);
  };
}

export function upkeep(
  core: Needs<'arranger' | 'commands' | 'ledger' | 'stage'>,
  list: SheetList,
  held: Held,
): MenuItem[] {
  const { owner, name } = held;
  return [
    { title: 'Fix the name everywhere…', run: () => fixName(core, name, renaming(core, list, held)) },
    { title: 'Take off the sheet…', run: () => core.stage.form(DropForm, { owner, name, list }) },
  ];
}

export function editDrop(
  core: Needs<'ledger' | 'stage'>,
  at: MarkAt<DropMark | DetailDropMark | SkillDropMark>,
): MarkAction {
  return { title: 'Edit…', run: () => core.stage.form(DropForm, { ...openingOn(core, at), list: at.mark.from }) };
}
