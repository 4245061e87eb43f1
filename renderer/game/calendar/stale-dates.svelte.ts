import { untrack } from 'svelte';
import { staleDates } from '#shared/game/stale-dates.ts';
import type { Needs } from '../../core/core.ts';

type Given = Needs<'arranger' | 'ledger' | 'moment' | 'settings' | 'stage'>;

const OFFER = 'Time has shifted, and later lines still give their old dates.';

/**
 * Offers to mend the dates that lines give: when an entry with a stale one is opened, and when a change in an entry
 * leaves any behind, there or later. Nothing is rewritten unasked, so Undo in the text still takes back all of a change.
 */
export function offerToRedate(core: Given): void {
  const { ledger, moment, settings, stage } = core;
  const entry = $derived(
    ledger.isWhole && settings.isOn('calendar') ? (moment.asOf ?? ledger.latestEntry)?.path : undefined,
  );
  const time = $derived(entry && moment.end.today?.time);
  let lastEntry: string | undefined;

  function look(path: string): void {
    const { directory } = ledger;
    const from = directory.position(path);
    const pages = directory.pages.slice(from, path === lastEntry ? undefined : from + 1);
    if (!staleDates(ledger, pages).next().done) stage.notify(OFFER, { title: 'Update them', run: () => redate(core) });
  }

  $effect(() => {
    const [path, isDated] = [entry, time !== undefined];
    untrack(() => {
      for (const notice of stage.notices) if (notice.text === OFFER) stage.dismiss(notice);
      if (path && isDated) look(path);
      lastEntry = path;
    });
  });
}

function redate({ arranger, ledger }: Given): Promise<void> {
  const stale = [...staleDates(ledger, ledger.directory.pages)];
  const byPlace = new Map(stale.map(({ page, line, mark }) => [`${page}:${line}`, mark]));
  return arranger.rewriteMarks('Updated the dates', ({ page, line }) => byPlace.get(`${page}:${line}`));
}
