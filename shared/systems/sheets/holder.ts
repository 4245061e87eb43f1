/**
 * Whose a mark of a sheet is. A character or a note is named by a link. A foe has no page to link to, so its name
 * leads the mark's own: `Goblin 2’s Health`.
 */
import type { Owner } from '../../pages/directory.ts';
import { nameKey } from '../../pages/names.ts';
import type { Named } from './named.ts';
import type { SheetsState } from './state.ts';

/** No page's path can start so. */
const FOE = 'foe:';

/** What stands for the foe of this name wherever an owner can. Its `link` is empty. */
export function foeOwner(name: string): Owner {
  return { path: FOE + nameKey(name), kind: 'note', name, aliases: [], number: null, link: '' };
}

export function isFoe(owner: Owner | null | undefined): boolean {
  return owner?.path.startsWith(FOE) ?? false;
}

/** The fields with which a mark names something on the sheet of a character, a note, a foe or the world. */
export function namedOn(owner: Owner | null, name: string): Pick<Named, 'owner' | 'name'> {
  if (!owner) return { name };
  return isFoe(owner) ? { name: `${owner.name}’s ${name}` } : { owner: owner.link, name };
}

/** The reverse: whose sheet a mark is about, and the mark with the name that it has there. */
export function holderOf<M extends Named>(
  { foes }: Pick<SheetsState, 'foes'>,
  mark: M,
  owner: Owner | null,
): [Owner | null, M] {
  if (owner || foes.size === 0) return [owner, mark];
  // From the last, since “The king’s guard” may stand beside “The king”.
  for (const { index, 0: ending } of [...mark.name.matchAll(/['’]s? (?=\S)/g)].reverse()) {
    const foe = foes.get(FOE + nameKey(mark.name.slice(0, index)));
    if (foe) return [foe.owner, { ...mark, name: mark.name.slice(index + ending.length) }];
  }
  return [null, mark];
}

/** What a mark changes, whoever has it. */
export function changedBy({ name, owner }: Named): string {
  return owner ? name : name.replace(/^.*?’s /, '');
}
