import { untrack } from 'svelte';
import { unlink } from '#shared/markdown/links.ts';
import { todayIn, type Due } from '#shared/systems/calendar/state.ts';
import type { Needs } from '../../core/core.ts';
import { finish } from './acts.ts';

const wordsFor = ({ name }: Due): string => `“${unlink(name)}” falls due.`;

/**
 * Gives a notice when time passes something that is due, but not for what another page shows overdue. The notice goes
 * once it is untrue, as after an undo.
 */
export function noticeDues(core: Needs<'ledger' | 'moment' | 'pen' | 'settings' | 'stage'>): void {
  const { ledger, moment, settings, stage } = core;
  let seen: { entry: string | undefined; dues: readonly Due[]; time: number } | null = null;
  const given = new Set<string>();

  $effect(() => {
    if (!ledger.isWhole || !settings.isOn('calendar')) return void (seen = null);
    const entry = (moment.asOf ?? ledger.latestEntry)?.path;
    const [since, { time }] = [seen && seen.entry === entry ? seen.time : Infinity, todayIn(moment.end)];
    const known = seen?.dues ?? [];
    seen = { entry, dues: [...moment.end.dues.values()], time };
    const fallen = seen.dues.filter(
      (due) => due.time > since && due.time <= time && known.some(({ name }) => name === due.name),
    );
    const standing = new Set(seen.dues.filter((due) => due.time <= time).map(wordsFor));
    untrack(() => {
      for (const notice of stage.notices) {
        if (given.has(notice.text) && !standing.has(notice.text)) stage.dismiss(notice);
      }
      for (const due of fallen) {
        given.add(wordsFor(due));
        stage.notify(wordsFor(due), { title: 'Done', run: () => finish(core, due) });
      }
    });
  });
}
