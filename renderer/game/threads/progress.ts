/** What a player does with a thread that has a rank. */
import { ownedKey } from '#shared/ledger/key.ts';
import { capitalised } from '#shared/marks/words.ts';
import { rulebookOf } from '#shared/systems/ironsworn/in-play.ts';
import { isRanked, progressMarks, type RankedThread } from '#shared/systems/ironsworn/marking.ts';
import type { BookMove } from '#shared/systems/ironsworn/rulebook.ts';
import { RANKS, TICKS } from '#shared/systems/threads/rank.ts';
import type { Needs } from '../../core/core.ts';
import { nudge } from '../../core/nudge.ts';
import type { MenuItem } from '../../ui/stage.svelte.ts';

/** Marks progress by the thread's rank, or clears as much. Several clicks in a row write one mark. */
export function nudgeProgress(
  core: Needs<'journal' | 'ledger' | 'pen' | 'stage' | 'store'>,
  { owner, name }: RankedThread,
  step: number,
): void {
  const key = ownedKey(owner, name);
  nudge(core, `progress\n${key}`, step, (state, times) => {
    const thread = state.threads.get(key);
    if (!isRanked(thread) || thread.status !== 'Open') throw new Error(`“${name}” is closed further down.`);
    const marks = progressMarks(thread, times * TICKS[thread.progress.rank]);
    if (marks.length === 0) throw new Error(`“${name}” is already ${times > 0 ? 'full' : 'empty'}.`);
    return marks;
  });
}

/** The moves that roll its boxes: those of its sort, or any if the game has none for that. */
function rollsOf(moves: readonly BookMove[], { progress }: RankedThread): BookMove[] {
  const all = moves.filter(({ sort, from }) => sort && !from);
  const own = all.filter(({ sort }) => sort === progress.sort);
  return own.length > 0 ? own : all;
}

/** The progress rolls, and the other moves of their group. Each opens its form. */
export function movesFor(
  { commands, ledger, settings, stage }: Needs<'commands' | 'ledger' | 'settings' | 'stage'>,
  thread: RankedThread,
): Record<'rolls' | 'others', MenuItem[]> {
  const moves = (settings.isOn('moves') && rulebookOf(ledger.games)?.moves) || [];
  const rolls = rollsOf(moves, thread);
  const group = rolls.find(({ sort }) => sort === thread.progress.sort)?.group;
  const who = thread.owner?.kind === 'character' && { who: thread.owner };
  const item = ({ name, roll }: BookMove): MenuItem => ({
    title: `${name}…`,
    run: () =>
      stage.at('end', () =>
        commands.run('move.roll', {
          move: name,
          ...who,
          ...(roll === 'progress' && { set: { Progress: thread.name } }),
        }),
      ),
  });
  return { rolls: rolls.map(item), others: moves.filter((move) => move.group === group && !move.sort).map(item) };
}

/** Another rank keeps the progress. */
export function rankItems({ pen }: Needs<'pen'>, { owner, name, progress }: RankedThread): MenuItem[] {
  const { ticks: _, ...ranked } = progress;
  const at = RANKS.indexOf(ranked.rank);
  return [RANKS[at + 1], RANKS[at - 1]].flatMap((rank, index) =>
    rank
      ? {
          title: `${index === 0 ? 'Raise' : 'Lower'} to ${capitalised(rank)}`,
          run: () =>
            pen.record([{ kind: 'thread', owner: owner?.link, name, status: 'Open', ranked: { ...ranked, rank } }]),
        }
      : [],
  );
}
