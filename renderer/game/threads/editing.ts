/** Renaming a thread or clock, and editing one of its lines so that the others follow. */
import type { CountedMark } from '#shared/game/ledger.ts';
import type { Mark } from '#shared/game/systems.ts';
import { ownedKey } from '#shared/ledger/key.ts';
import { entryKey } from '#shared/systems/lists/list.ts';
import { withOptionRenamed } from '#shared/systems/moves/move.ts';
import type { ClockEndMark, ClockMark } from '#shared/systems/threads/clock.ts';
import { PROGRESS } from '#shared/systems/threads/rank.ts';
import { retelling } from '#shared/systems/threads/retell.ts';
import { OPEN_THREADS, type Clock, type Thread } from '#shared/systems/threads/state.ts';
import type { ThreadMark } from '#shared/systems/threads/thread.ts';
import type { MarkAt } from '../../core/feature.ts';
import { editWithOthers } from '../common/edit-with-others.ts';
import { fixName } from '../common/fix-name.ts';
import { ownerOf } from '../../core/owners.ts';
import type { Needs } from '../../core/core.ts';

type Given = Needs<'arranger' | 'ledger' | 'pen' | 'settings' | 'stage' | 'store'>;

export type Line = ThreadMark | ClockMark | ClockEndMark;
type Noun = 'thread' | 'clock';

export function isLine(mark: Mark): mark is Line {
  return mark.kind === 'thread' || mark.kind === 'clock' || mark.kind === 'clock-end';
}

const nounOf = ({ kind }: Line): Noun => (kind === 'thread' ? 'thread' : 'clock');

function isOf({ mark, owner }: CountedMark, noun: Noun, key: string): boolean {
  if (mark.kind === 'progress') return noun === 'thread' && ownedKey(owner, mark.name) === key;
  return isLine(mark) && nounOf(mark) === noun && ownedKey(owner, mark.name) === key;
}

/** A line that weighs a thread or rolls its progress, under the thread's new name. Null for any other line. */
function following(
  { ledger }: Needs<'ledger'>,
  { mark, owner: roller }: CountedMark,
  noun: Noun,
  { owner, name: from }: Pick<Thread, 'owner' | 'name'>,
  to: string,
): Mark | null {
  if (noun !== 'thread') return null;
  if (mark.kind === 'move' && mark.choices[0]?.name === PROGRESS) {
    const hasNamesake = roller?.path !== owner?.path && ledger.latest().threads.has(ownedKey(roller, from));
    return hasNamesake ? null : withOptionRenamed(mark, from, to);
  }
  if (mark.kind !== 'list') return null;
  return entryKey(mark.list, mark.name) === entryKey(OPEN_THREADS, from) ? { ...mark, name: to } : null;
}

/** Two that share a name would run together, even if one has ended. */
function refuseTaken({ ledger }: Needs<'ledger'>, noun: Noun, from: string, to: string, name: string): void {
  if (to !== from && ledger.counted().some((each) => isOf(each, noun, to))) {
    throw new Error(`Another ${noun} has been called “${name}”.`);
  }
}

export function rename(core: Given, noun: Noun, { owner, name }: Thread | Clock): void {
  const from = ownedKey(owner, name);
  fixName(core, name, (fixed) => {
    refuseTaken(core, noun, from, ownedKey(owner, fixed), fixed);
    return (each) =>
      isOf(each, noun, from)
        ? ({ ...each.mark, name: fixed } as Mark)
        : following(core, each, noun, { owner, name }, fixed);
  });
}

function starts(line: Line): boolean {
  return line.kind === 'thread' ? line.status === 'Open' : line.kind === 'clock' && line.change === undefined;
}

/**
 * A new name renames the thread or clock on all its lines. Only a later line that is given the name of another, which
 * is there to take it, moves over by itself.
 */
export function saveLine(core: Given, at: MarkAt<Line>, edited: Line): Promise<void> | void {
  const owner = ownerOf(core, at);
  const noun = nounOf(edited);
  const [from, to] = [ownedKey(owner, at.mark.name), ownedKey(owner, edited.name)];
  const known = core.ledger.stateBefore(at)[`${noun}s`];
  const moves = to !== from && known.has(to) && (known.has(from) || !starts(at.mark));
  if (!moves) refuseTaken(core, noun, from, to, edited.name);

  const renames = !moves && edited.name !== at.mark.name;
  const retell = { own: retelling(), other: retelling() };
  return editWithOthers(core, at, at.mark.name, (each, isEdited) => {
    const whose = isOf(each, noun, from) ? 'own' : moves && isOf(each, noun, to) ? 'other' : null;
    if (!whose) return renames ? following(core, each, noun, { owner, name: at.mark.name }, edited.name) : null;
    const was = each.mark as Line;
    const is = isEdited ? edited : renames ? { ...was, name: edited.name } : was;
    if (was.kind === 'clock-end') retell[whose] = retelling();
    if (was.kind !== 'clock' || is.kind !== 'clock') return is;
    if (!isEdited || !moves) return retell[whose](was, is);
    retell.own(was, null);
    return retell.other(null, is);
  });
}
