/** What can follow a move on threads and legacies: opening one, marking progress, and ending one with its reward. */
import { parseRolls } from '../../dice/parse.ts';
import { sameName } from '../../pages/names.ts';
import { counted, signed } from '../../text/figures.ts';
import { factMark } from '../facts/stated.ts';
import { diceRolls } from '../rolls/making.ts';
import { markOf } from '../rolls/roll.ts';
import { conditionMarks } from '../sheets/changes.ts';
import { RANKS, TICKS, TICKS_A_BOX } from '../threads/rank.ts';
import type { ThreadStatus } from '../threads/state.ts';
import type { ThreadMark } from '../threads/thread.ts';
import { BAD_SPOT, INITIATIVE } from './carried.ts';
import { threadsFor } from './fit.ts';
import type { FollowUp, Made } from './follow-ups.ts';
import { isRanked, legacyMarks, legacyTicks, progressMarks, rankedThreads, type RankedThread } from './marking.ts';
import { EXPERIENCE, meterMarks } from './meters.ts';
import type { IronMark } from './play.ts';
import { threadCalled } from './progress.ts';

/** The moves that open a thread of their group's sort. */
const OPENING = /^(?:swear an iron vow|make a connection|enter the fray|begin the scene|discover a site)$/i;

/** The ticks of a legacy reward, from a rank below troublesome up to epic. */
const REWARDS = [0, 1, 2, 4, 8, 12];

const MOST_THREADS = 3;

const SMALL = ['', 'one', 'two', 'three'];
const countOf = (word: string): number => (word === 'a' ? 1 : Number(word) || SMALL.indexOf(word));

/** `text` is plain, in lower case. `isOwn` if it is the outcome's, and not a table's result. */
export function threadFollowUps(made: Made, text: string, isOwn: boolean): FollowUp[] {
  const { rulebook, move, result, brought } = made;
  const sort = move.sort ?? rulebook.moves.find((each) => each.group === move.group && each.sort)?.sort;
  const threads = threadsFor(atHand(made), made.who, sort).slice(0, MOST_THREADS);
  // A connection with no bond yet is developed by marking its progress.
  const isDeveloped = sort === 'connection' && threads.length > 0 && /develop your relationship/.test(text);
  const times = isDeveloped && result ? [1] : timesMarked(text);
  const isOpened = brought.some((mark) => mark.kind === 'thread' && mark.status === 'Open');
  const opens = OPENING.test(move.name)
    ? isOwn && !(sort === 'connection' && result === 'Miss')
    : times.length > 0 && (threads.length === 0 || isOpened);
  const forsakes = isOwn && /clear the (?:vow|objective)/.test(text);
  return [
    ...(opens && sort ? [{ title: `New ${sort}…`, isDone: isOpened, opens: sort }] : []),
    ...threads.flatMap((thread) => times.map((each) => marking(made, thread, each))),
    ...(forsakes ? threads.map((thread) => forsaking(made, thread, text)) : []),
    ...(isOwn && move.roll === 'progress' ? endings(made, text) : []),
    ...legacyTicksIn(made, text),
  ];
}

/** The open threads, the newest first, with any that this move has closed, so that its keys stay where they were. */
function atHand({ play, brought }: Made): RankedThread[] {
  const isClosedHere = (name: string): boolean =>
    brought.some((mark) => mark.kind === 'thread' && sameName(mark.name, name));
  return [...play.state.threads.values()]
    .filter(isRanked)
    .filter(({ name, status }) => status === 'Open' || isClosedHere(name))
    .reverse();
}

/** How many times a text may have progress marked. In Ironsworn, harm is 2 with a deadly weapon, and otherwise 1. */
function timesMarked(text: string): number[] {
  const said = [...text.matchAll(/(?<!not |opportunities to )mark (?:progress|menace)( twice)?/g)].map(([, twice]) =>
    twice ? 2 : 1,
  );
  const harm = [...(/inflict your harm/.test(text) ? [2, 1] : []), ...(/inflict \+1 harm/.test(text) ? [3, 2] : [])];
  return [...new Set([...said, ...harm])];
}

function marking({ brought }: Made, thread: RankedThread, times: number): FollowUp {
  return {
    title: `${thread.progress.sort === 'threat' ? 'Menace' : 'Progress'}${times > 1 ? ` ×${times}` : ''}: ${thread.name}`,
    isDone: brought.some((mark) => mark.kind === 'progress' && sameName(mark.name, thread.name)),
    marks: () => progressMarks(thread, times * TICKS[thread.progress.rank]),
  };
}

const threadMark = ({ owner, name }: RankedThread, status: ThreadStatus): ThreadMark => ({
  kind: 'thread',
  owner: owner?.link,
  name,
  status,
});

function closing(
  { play, who }: Made,
  thread: RankedThread,
  status: ThreadStatus,
  reward = '',
  more = (): IronMark[] => [],
): FollowUp {
  const fights = rankedThreads(play.state).filter(({ progress }) => progress.sort === 'fight');
  const isLastFight = thread.progress.sort === 'fight' && fights.length === 1;
  const positions = (isLastFight ? [BAD_SPOT, INITIATIVE] : []).flatMap((fact) =>
    conditionMarks(play, who, fact, false),
  );
  return {
    title: `${status === 'Resolved' ? 'Resolve' : 'Drop'} ${reward ? `it, ${reward}` : `“${thread.name}”`}`,
    isDone: thread.status !== 'Open',
    marks: () => [threadMark(thread, status), ...positions, ...more()],
  };
}

function forsaking(made: Made, thread: RankedThread, text: string): FollowUp {
  if (!/spirit equal to the rank/.test(text)) return closing(made, thread, 'Dropped');
  const by = -1 - RANKS.indexOf(thread.progress.rank);
  const offer = closing(made, thread, 'Dropped', '', () => meterMarks(made.play, made.who, 'Spirit', { by }));
  return { ...offer, title: `${offer.title}, with Spirit ${signed(by)}` };
}

function endings(made: Made, text: string): FollowUp[] {
  const { rulebook, move, play, who, chosen = '', result, brought } = made;
  const thread = threadCalled(play.state, who, chosen);
  if (!isRanked(thread)) {
    const track = /clear all progress/.test(text) && rulebook.legacies.find((name) => name === chosen);
    const isDone = brought.some(({ kind }) => kind === 'progress');
    return track
      ? [
          {
            title: `Clear the ${track.toLowerCase()}`,
            isDone,
            marks: () => legacyMarks(play, who, track, -legacyTicks(play, who, track)),
          },
        ]
      : [];
  }
  if (result === 'Miss') return [...recommitting(made, thread, text), closing(made, thread, 'Dropped')];

  const rank = RANKS.indexOf(thread.progress.rank);
  const experience = new RegExp(String.raw`mark experience \([^)]*${thread.progress.rank}=([1-9])`).exec(text)?.[1];
  if (experience) {
    const by = Number(experience);
    return [
      closing(made, thread, 'Resolved', `with ${by} experience`, () => meterMarks(play, who, EXPERIENCE, { by })),
    ];
  }
  const legacy = legacyIn(made, move.outcomes?.['Strong hit'].toLowerCase() ?? '');
  const isFull = /reward on your|full legacy reward/.test(text);
  const rewards = [...(isFull ? [rank + 1] : []), ...(/one rank lower/.test(text) ? [rank] : [])];
  if (!legacy || rewards.length === 0) return [closing(made, thread, 'Resolved')];
  const bond = thread.progress.sort === 'connection' ? [factMark(who, `Bond with ${thread.name}`)] : [];
  return rewards.map((step) => {
    const ticks = REWARDS[step] ?? 0;
    const reward = ticks > 0 ? `with ${counted(ticks, 'tick')} on ${legacy}` : 'with no reward';
    return closing(made, thread, 'Resolved', reward, () => [...bond, ...legacyMarks(play, who, legacy, ticks)]);
  });
}

/** After a miss a thread can go on, at a higher rank and with less progress. */
function recommitting({ brought }: Made, thread: RankedThread, text: string): FollowUp[] {
  const isRolled = /take the lowest value/.test(text);
  if (!isRolled && !/clear all but one/.test(text)) return [];
  const { ticks, ...ranked } = thread.progress;
  const rank = RANKS[RANKS.indexOf(ranked.rank) + 1];
  const raised = rank ? [{ ...threadMark(thread, 'Open'), ranked: { ...ranked, rank } }] : [];
  return [
    {
      title: 'Recommit',
      isDone: brought.some(({ kind }) => kind === 'thread' || kind === 'progress'),
      ...(isRolled && { needsDice: true }),
      marks(dice) {
        const rolls = isRolled ? diceRolls(parseRolls('2d10kl1 # boxes lost'))(dice) : [];
        const lost = rolls[0] ? Number(rolls[0].result) * TICKS_A_BOX : Math.max(0, ticks - TICKS_A_BOX);
        return [...rolls.map((roll) => markOf(roll, false)), ...progressMarks(thread, -lost), ...raised];
      },
    },
  ];
}

/** The legacy that a text names: `your quests legacy track`, `your bond progress track`. */
function legacyIn({ rulebook }: Made, text: string): string | undefined {
  const word =
    /on your (\w+?)s? (?:legacy |progress )?track/.exec(text)?.[1] ?? (/(?:mark|clear) the bond/.test(text) && 'bond');
  return word ? rulebook.legacies.find((name) => name.toLowerCase().startsWith(word)) : undefined;
}

function legacyTicksIn(made: Made, text: string): FollowUp[] {
  const legacy = legacyIn(made, text);
  const said = [...text.matchAll(/mark (a|one|two|three|\d) ticks?\b/g)].map(([, word = '']) => countOf(word));
  const counts = [...said, ...(/mark the bond/.test(text) ? [1] : []), ...(/clear the bond/.test(text) ? [-1] : [])];
  if (!legacy) return [];
  return counts.map((ticks) => ({
    title: `${legacy} ${ticks < 0 ? '−' : '+'}${counted(Math.abs(ticks), 'tick')}`,
    isDone: made.brought.some((mark) => mark.kind === 'progress' && mark.name === legacy),
    marks: () => legacyMarks(made.play, made.who, legacy, ticks),
  }));
}
