import { ownedKey } from '#shared/ledger/key.ts';
import { openThreads } from '#shared/systems/threads/state.ts';
import type { Command } from '../../core/command.ts';
import type { Feature, MarkAction, MarkAt } from '../../core/feature.ts';
import { ownerOf } from '../../core/owners.ts';
import type { Needs } from '../../core/core.ts';
import NameForm from '../../ui/NameForm.svelte';
import { useCast } from '../common/sheet/cast.svelte.ts';
import { clockActions, openThread, startClock, threadActions } from './acts.ts';
import ClockForm from './ClockForm.svelte';
import CloseForm from './CloseForm.svelte';
import { isLine, saveLine, type Line } from './editing.ts';
import { noticeFullClocks } from './full-clocks.svelte.ts';
import Threads from './Threads.svelte';
import TickForm from './TickForm.svelte';
import { recap } from './recap.ts';

type Given = Needs<'arranger' | 'journal' | 'ledger' | 'memory' | 'moment' | 'pen' | 'settings' | 'stage' | 'store'>;

export default function threads(core: Given): Feature {
  const { moment, stage } = core;
  const cast = useCast();
  noticeFullClocks(core);

  const commands: Omit<Command, 'menu'>[] = [
    { id: 'thread.open', title: 'Open a thread', slash: 'thread', run: () => openThread(core) },
    {
      id: 'thread.close',
      title: 'Resolve or drop a thread',
      slash: 'resolve',
      when: () => openThreads(moment.end).length > 0,
      run: () => stage.form(CloseForm, {}),
    },
    { id: 'clock.start', title: 'Start a clock', slash: 'clock', run: () => startClock(core) },
    {
      id: 'clock.tick',
      title: 'Tick a clock',
      slash: 'tick',
      when: () => moment.end.clocks.size > 0,
      run: () => stage.form(TickForm, {}),
    },
  ];

  return {
    switch: 'threads',
    group: 'Threads and clocks',
    commands: commands.map((command) => ({ ...command, menu: 'Play', needsState: true, isChange: true })),
    recap,
    panels: [
      {
        place: 'now',
        get order() {
          return cast.hasGameSheets ? 8 : 40;
        },
        component: Threads,
      },
    ],
    markActions: (at) => markActions(core, at),
  };
}

function markActions(core: Given, at: MarkAt): MarkAction[] {
  const { moment, stage } = core;
  const { mark } = at;
  if (!isLine(mark)) return [];

  const onwrite = (edited: Line): unknown => saveLine(core, { ...at, mark }, edited);
  const edit = (): void => {
    const frame = { title: 'Edit this line', submit: 'Save' };
    if (mark.kind === 'clock') stage.form(ClockForm, { ...frame, mark, onwrite });
    else stage.form(NameForm, { ...frame, value: mark.name, onsubmit: (name) => onwrite({ ...mark, name }) });
  };

  const key = ownedKey(ownerOf(core, at), mark.name);
  const thread = mark.kind === 'thread' ? moment.end.threads.get(key) : undefined;
  const clock = mark.kind === 'clock' ? moment.end.clocks.get(key) : undefined;
  return [
    { title: 'Edit…', run: edit },
    ...(thread ? threadActions(core, thread) : []),
    ...(clock ? clockActions(core, clock) : []),
  ];
}
