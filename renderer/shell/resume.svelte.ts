import { untrack } from 'svelte';
import { LAST_PLACE, type LastPlace } from '#shared/last-place.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import { SET_UP_DRAFT } from '../core/store/memory.svelte.ts';
import type { Needs } from '../core/core.ts';
import type { Session } from '../core/session.svelte.ts';
import type { WindowLayout } from './layout.svelte.ts';
import { rehearseTyping } from './rehearse.ts';

const REST_MS = 400;

/** A window that is out of sight paints nothing, and is not waited for. */
const painted = (): Promise<void> =>
  new Promise((resume) => (document.hidden ? resume() : requestAnimationFrame(() => setTimeout(resume))));

/** Opens the campaign where the player stopped, and only then takes in the rest of it. */
export function resume(
  {
    commands,
    host,
    index,
    journal,
    ledger,
    memory,
    stage,
    store,
  }: Needs<'commands' | 'host' | 'index' | 'journal' | 'ledger' | 'memory' | 'stage' | 'store'>,
  session: Session,
  layout: WindowLayout,
): void {
  async function showLastPlace(): Promise<void> {
    const stop = memory.get<LastPlace | null>(LAST_PLACE, null);
    const page = ledger.directory.at(stop?.path ?? '');
    const to = page && stop && stop.cursor !== null ? { from: stop.cursor } : 'end';
    await journal.open(page?.path ?? ledger.latestEntry?.path ?? FRONT_PAGE, to);
    await painted();
  }

  async function showTheRest(): Promise<void> {
    layout.isDrawn = true;
    if (session.isNew || (memory.get(SET_UP_DRAFT, null) && !store.readOnly)) commands.run('campaign.setUp');
    session.isNew = false;
    await Promise.all([layout.split.restore(), store.load(FRONT_PAGE)]);
  }

  // The page is asked for before the window is drawn, and the cache is opened meanwhile, so that the three overlap.
  untrack(() =>
    stage.attempt(() => {
      const shown = showLastPlace();
      return Promise.all([shown.then(showTheRest), index.readAll(shown)]);
    }),
  );

  $effect(() => (ledger.isWhole ? untrack(() => rehearseTyping(journal.view.state)) : undefined));

  const cursor = journal.track((state) =>
    state && state.selection.main.head < state.doc.length ? state.selection.main.head : null,
  );

  function remember(): void {
    const { path, shown } = journal;
    if (path === null || !shown) return;
    const stop: LastPlace = { path, cursor: cursor() };
    if (JSON.stringify(stop) !== JSON.stringify(memory.get(LAST_PLACE, null))) memory.set(LAST_PLACE, stop);
  }

  $effect(() => {
    void [journal.path, journal.shown, cursor()];
    const timer = setTimeout(remember, REST_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => host.on('closing', remember));
}
