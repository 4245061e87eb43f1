import { sameName } from '../../pages/names.ts';
import type { MarkBase } from '../kind.ts';
import type { CheckMark } from './check.ts';
import type { DropMark, Shelf } from './drop.ts';
import { wholeName, type Named } from './named.ts';

const KINDS_ON: Record<Shelf, readonly string[]> = {
  skills: ['skill', 'check', 'xp', 'honing'],
  stats: ['stat'],
  tracks: ['track'],
};

/** The mark with a skill, stat or track called `to` and not `from`. Null if the mark does not name it. */
export function renamed<M extends MarkBase>(mark: M, shelf: Shelf, from: string, to: string): M | null {
  const named = mark as M & Named & Partial<Pick<DropMark, 'from'> & Pick<CheckMark, 'stat'>>;
  if (shelf === 'stats' && mark.kind === 'check') {
    return named.stat && sameName(named.stat.name, from) ? { ...mark, stat: { ...named.stat, name: to } } : null;
  }
  if (mark.kind === 'drop' ? named.from !== shelf : !KINDS_ON[shelf].includes(mark.kind)) return null;
  if (sameName(named.name, from)) return { ...mark, name: to };
  return sameName(wholeName(named), from) ? { ...mark, name: to, reason: undefined } : null;
}
