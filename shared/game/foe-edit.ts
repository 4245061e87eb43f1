import { sameName } from '../pages/names.ts';
import type { FoeMark } from '../systems/sheets/foe.ts';
import type { Mark } from './systems.ts';

/**
 * The marks below an edited Foe mark, as they must read to follow its new name and figures. One that need not change,
 * and any after the foe has left, is given as it is.
 */
export function followingFoe(was: FoeMark, foe: FoeMark, below: readonly Mark[]): Mark[] {
  const end = below.findIndex(
    (mark) => (mark.kind === 'foe' || mark.kind === 'foe leaves') && sameName(mark.name, was.name),
  );
  const renamed = (name: string): string => (sameName(name, was.name) ? foe.name : name);
  /** What follows the foe's name in `Wight’s Health` or `Wight is Shaken`. */
  const restOf = (name: string, link: RegExp): string | undefined => {
    const rest = name.slice(was.name.length);
    return sameName(name.slice(0, was.name.length), was.name) && link.test(rest) ? rest : undefined;
  };

  return below.map((mark, at): Mark => {
    const hasLeft = end >= 0 && at > end;
    if ((mark.kind === 'fact' || mark.kind === 'fact ends') && mark.isCondition && !mark.owner) {
      // Its conditions end just after it leaves.
      const isOver = hasLeft && below.slice(end + 1, at + 1).some(({ kind }) => kind !== 'fact ends');
      const rest = isOver ? undefined : restOf(mark.name, /^ is /);
      return rest ? { ...mark, name: foe.name + rest } : mark;
    }
    if (hasLeft) return mark;
    if (mark.kind === 'foe leaves') return { ...mark, name: renamed(mark.name) };
    if (mark.kind === 'move') {
      const notes = mark.notes?.map((note) => (note.startsWith('by ') ? `by ${renamed(note.slice(3))}` : note));
      return { ...mark, target: mark.target && renamed(mark.target), notes };
    }
    if (mark.kind !== 'track' && mark.kind !== 'stat' && mark.kind !== 'drop') return mark;
    const rest = mark.owner ? undefined : restOf(mark.name, /^['’]s? /);
    if (!rest) return mark;
    const name = foe.name + rest;
    const [before, after] = [was, foe].map(({ figures }) =>
      figures.find((figure) => sameName(figure.name, rest.replace(/^\S+ /, ''))),
    );
    if (mark.kind !== 'track' || !before || !after) return { ...mark, name };
    const now = mark.now === undefined ? undefined : mark.now + after.value - before.value;
    return { ...mark, name, now, most: mark.most === before.most ? after.most : mark.most };
  });
}
