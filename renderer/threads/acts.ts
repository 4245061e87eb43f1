/** What a player does with threads and clocks. */
import { ownedKey } from '#shared/ledger/key.ts';
import type { CountedMark } from '#shared/ledger/ledger.ts';
import type { Clock, Thread, ThreadStatus } from '#shared/marks/pacing/state.ts';
import type { Mark } from '#shared/marks/systems.ts';
import { fixName } from '../campaign/game/fix-name.ts';
import type { Play } from '../campaign/play.ts';
import NameForm from '../ui/NameForm.svelte';
import type { MenuItem } from '../ui/stage.svelte.ts';
import ClockForm from './ClockForm.svelte';

const about = ({ owner, name }: Thread | Clock): { name: string; owner?: string } => ({ name, owner: owner?.link });

/** A change must stand after the mark that it follows from, even when the cursor is above that. */
function change({ pen, ledger }: Play, { place }: Thread | Clock, mark: Mark): void {
  const cursor = pen.place();
  const isAhead = cursor?.page === place.page && cursor.line <= place.line;
  const last = isAhead && ledger.counted(place.page).find(({ line }) => line === place.line);
  if (last) pen.replace([last, [last.mark, mark]]);
  else pen.record([mark]);
}

export function setThread(play: Play, thread: Thread, status: ThreadStatus): void {
  change(play, thread, { kind: 'thread', ...about(thread), status });
}

export function tickClock(play: Play, clock: Clock, by: number): void {
  const { filled, segments } = clock;
  const now = Math.min(segments, Math.max(0, filled + by));
  if (now === filled) throw new Error(`“${clock.name}” is already ${by > 0 ? 'full' : 'empty'}.`);
  change(play, clock, { kind: 'clock', ...about(clock), now, segments, change: now - filled });
}

export function endClock(play: Play, clock: Clock): void {
  change(play, clock, { kind: 'clock-end', ...about(clock) });
}

/** `put` is the pen's way of writing: at the cursor for a command, or beside it for a panel. */
export function openThread({ stage, desk }: Play, put: (marks: Mark[]) => void): void {
  const onsubmit = (name: string): void => {
    const known = desk.state.threads.get(ownedKey(null, name));
    if (known?.status === 'Open') throw new Error(`“${known.name}” is already open.`);
    put([{ kind: 'thread', name, status: 'Open' }]);
  };
  stage.form(NameForm, { title: 'New thread', label: 'What is left to settle?', submit: 'Open', onsubmit });
}

export function startClock({ stage, desk, memory }: Play, put: (marks: Mark[]) => void): void {
  stage.form(ClockForm, {
    title: 'New clock',
    submit: 'Start',
    mark: { kind: 'clock', name: '', segments: memory.get<number | undefined>('clock.segments', undefined) },
    onwrite(mark) {
      if (desk.state.clocks.has(ownedKey(null, mark.name))) throw new Error(`“${mark.name}” is already running.`);
      memory.set('clock.segments', mark.segments);
      put([mark]);
    },
  });
}

function resizeClock(play: Play, clock: Clock): void {
  play.stage.form(ClockForm, {
    title: `Resize “${clock.name}”`,
    submit: 'Resize',
    keepsName: true,
    mark: { kind: 'clock', ...about(clock), segments: clock.segments },
    onwrite: (mark) => change(play, clock, mark),
  });
}

function rename(play: Play, noun: 'thread' | 'clock', { owner, name }: Thread | Clock): void {
  const keyOf = ({ mark, owner }: CountedMark): string | null => {
    const isOne = noun === 'thread' ? mark.kind === 'thread' : mark.kind === 'clock' || mark.kind === 'clock-end';
    return isOne && 'name' in mark ? ownedKey(owner, mark.name ?? '') : null;
  };
  fixName(play, name, (fixed) => {
    const [from, to] = [ownedKey(owner, name), ownedKey(owner, fixed)];
    if (to !== from && play.ledger.counted().some((each) => keyOf(each) === to)) {
      throw new Error(`Another ${noun} has been called “${fixed}”.`);
    }
    return (each) => (keyOf(each) === from ? ({ ...each.mark, name: fixed } as Mark) : null);
  });
}

export function threadActions(play: Play, thread: Thread): MenuItem[] {
  const set = (title: string, status: ThreadStatus): MenuItem => ({
    title,
    run: () => setThread(play, thread, status),
  });
  return [
    ...(thread.status === 'Open' ? [set('Resolve', 'Resolved'), set('Drop', 'Dropped')] : [set('Open again', 'Open')]),
    { title: 'Fix the name everywhere…', run: () => rename(play, 'thread', thread) },
  ];
}

export function clockActions(play: Play, clock: Clock): MenuItem[] {
  return [
    ...(clock.filled < clock.segments ? [{ title: 'Tick', run: () => tickClock(play, clock, 1) }] : []),
    ...(clock.filled > 0 ? [{ title: 'Tick back', run: () => tickClock(play, clock, -1) }] : []),
    { title: 'Resize…', run: () => resizeClock(play, clock) },
    { title: 'End the clock', run: () => endClock(play, clock) },
    { title: 'Fix the name everywhere…', run: () => rename(play, 'clock', clock) },
  ];
}
