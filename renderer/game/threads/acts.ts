/** What a player does with threads and clocks. */
import { ownedKey } from '#shared/ledger/key.ts';
import type { ClockMark } from '#shared/systems/threads/clock.ts';
import type { Clock, Thread, ThreadStatus } from '#shared/systems/threads/state.ts';
import type { Needs } from '../../core/core.ts';
import { nudge } from '../../core/nudge.ts';
import NameForm from '../../ui/NameForm.svelte';
import type { MenuItem } from '../../ui/stage.svelte.ts';
import ClockForm from './ClockForm.svelte';
import { rename } from './editing.ts';

type Given = Needs<'arranger' | 'ledger' | 'memory' | 'pen' | 'settings' | 'stage' | 'store'>;

const about = ({ owner, name }: Thread | Clock): { name: string; owner?: string } => ({ name, owner: owner?.link });

/** A clock as a change will find it. A panel may be showing it as it was further up. */
function running({ pen }: Needs<'pen'>, { owner, name }: Clock): Clock {
  const clock = pen.now().clocks.get(ownedKey(owner, name));
  if (!clock) throw new Error(`“${name}” has ended further down.`);
  return clock;
}

export function setThread({ pen }: Needs<'pen'>, thread: Thread, status: ThreadStatus): void {
  if (pen.now().threads.get(ownedKey(thread.owner, thread.name))?.status === status) {
    throw new Error(`“${thread.name}” is already ${status.toLowerCase()}.`);
  }
  pen.record([{ kind: 'thread', ...about(thread), status }]);
}

function ticked(core: Given, clock: Clock, by: number): ClockMark[] {
  const { filled, segments } = running(core, clock);
  const now = Math.min(segments, Math.max(0, filled + by));
  if (now === filled) throw new Error(`“${clock.name}” is already ${by > 0 ? 'full' : 'empty'}.`);
  return [{ kind: 'clock', ...about(clock), now, segments, change: now - filled }];
}

export function tickClock(core: Given, clock: Clock, by: number): void {
  core.pen.record(ticked(core, clock, by));
}

/** A click on a clock. Several in a row write one mark. */
export function nudgeClock(core: Given & Needs<'journal'>, clock: Clock, step: number): void {
  nudge(core, `clock\n${ownedKey(clock.owner, clock.name)}`, step, (_, by) => ticked(core, clock, by));
}

export function endClock(core: Given, clock: Clock): void {
  core.pen.record([{ kind: 'clock-end', ...about(running(core, clock)) }]);
}

export function openThread({ pen, stage }: Needs<'pen' | 'stage'>): void {
  const onsubmit = (name: string): void => {
    const known = pen.now().threads.get(ownedKey(null, name));
    if (known?.status === 'Open') throw new Error(`“${known.name}” is already open.`);
    pen.record([{ kind: 'thread', name, status: 'Open' }]);
  };
  stage.form(NameForm, { title: 'New thread', label: 'What is left to settle?', submit: 'Open', onsubmit });
}

export function startClock({ memory, pen, stage }: Needs<'memory' | 'pen' | 'stage'>): void {
  stage.form(ClockForm, {
    title: 'New clock',
    submit: 'Start',
    mark: { kind: 'clock', name: '', segments: memory.get<number | undefined>('clock.segments', undefined) },
    onwrite(mark) {
      if (pen.now().clocks.has(ownedKey(null, mark.name))) throw new Error(`“${mark.name}” is already running.`);
      memory.set('clock.segments', mark.segments);
      pen.record([mark]);
    },
  });
}

function resizeClock(core: Given, clock: Clock): void {
  core.stage.form(ClockForm, {
    title: `Resize “${clock.name}”`,
    submit: 'Resize',
    keepsName: true,
    mark: { kind: 'clock', ...about(clock), segments: running(core, clock).segments },
    onwrite: (mark) => core.pen.record([mark]),
  });
}

export function threadActions(core: Given, thread: Thread): MenuItem[] {
  const set = (title: string, status: ThreadStatus): MenuItem => ({
    title,
    run: () => setThread(core, thread, status),
  });
  return [
    ...(thread.status === 'Open' ? [set('Resolve', 'Resolved'), set('Drop', 'Dropped')] : [set('Open again', 'Open')]),
    { title: 'Fix the name everywhere…', run: () => rename(core, 'thread', thread) },
  ];
}

export function clockActions(core: Given, clock: Clock): MenuItem[] {
  return [
    ...(clock.filled < clock.segments ? [{ title: 'Tick', run: () => tickClock(core, clock, 1) }] : []),
    ...(clock.filled > 0 ? [{ title: 'Tick back', run: () => tickClock(core, clock, -1) }] : []),
    { title: 'Resize…', run: () => core.stage.at('end', () => resizeClock(core, clock)) },
    { title: 'End the clock', run: () => endClock(core, clock) },
    { title: 'Fix the name everywhere…', run: () => rename(core, 'clock', clock) },
  ];
}
