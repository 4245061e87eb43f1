import { untrack } from 'svelte';
import { unlink } from '#shared/markdown/links.ts';
import { todayIn } from '#shared/systems/calendar/state.ts';
import type { Needs } from '../../core/core.ts';
import { finish } from './acts.ts';

/** Gives a notice when time passes something that is due, but not for what another page shows overdue. */
export function noticeDues(core: Needs<'ledger' | 'moment' | 'pen' | 'settings' | 'stage'>): void {
  const { ledger, moment, settings, stage } = core;
  let seen: { entry: string | undefined; time: number } | null = null;

  $effect(() => {
    if (!ledger.isWhole || !settings.isOn('calendar')) return void (seen = null);
    const entry = (moment.asOf ?? ledger.latestEntry)?.path;
    const [since, { time }] = [seen && seen.entry === entry ? seen.time : Infinity, todayIn(moment.end)];
    seen = { entry, time };
    const fallen = [...moment.end.dues.values()].filter((due) => due.time > since && due.time <= time);
    untrack(() => {
      for (const due of fallen) {
        stage.notify(`“${unlink(due.name)}” falls due.`, { title: 'Done', run: () => finish(core, due) });
      }
    });
  });
}
