import type { Page } from '#shared/pages/directory.ts';
import type { Command } from '../../core/command.ts';
import type { Feature } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import { PageActs, providePageActs, type Act } from './page-acts.ts';
import PageHead from './PageHead.svelte';
import PageLists from './PageLists.svelte';
import { Trail } from './trail.svelte.ts';

/** The lists of pages, a page's title, and making, renaming, moving and deleting them. */
export default function pages(
  core: Needs<'arranger' | 'commands' | 'host' | 'journal' | 'ledger' | 'panes' | 'settings' | 'stage' | 'store'>,
): Feature {
  const { host, ledger, panes } = core;
  const acts = providePageActs(new PageActs(core));
  const trails = new Map([core.panes.journal, core.panes.beside].map((pane) => [pane, new Trail(pane, core)]));

  const onPage = (id: string, title: string, act: Act, key?: string): Command => ({
    id,
    title,
    key,
    menu: 'File',
    when: () => panes.active.page !== undefined && acts.can(act, panes.active.page),
    run: () => panes.active.page && acts[act](panes.active.page),
  });

  /** The entry that a step from the pane's page leads to. */
  function entryFrom(pane: Pane, step: number): Page | undefined {
    const { directory, latestEntry } = ledger;
    const page = directory.at(pane.wanted ?? '');
    const next = page?.kind === 'entry' ? directory.pages[directory.position(page.path) + step] : latestEntry;
    return next?.kind === 'entry' ? next : undefined;
  }

  async function turn(step: number): Promise<void> {
    const pane = panes.active;
    const next = entryFrom(pane, step);
    if (!next) return;
    await pane.open(next.path);
    const onward = entryFrom(pane, step);
    if (onward) pane.readAhead(onward.path);
  }

  return {
    group: 'Pages',
    panels: [
      { place: 'left', order: 0, component: PageLists },
      { place: 'head', order: -Infinity, component: PageHead },
    ],
    commands: [
      {
        id: 'page.newEntry',
        title: 'New entry',
        menu: 'File',
        group: 'New',
        key: 'Mod-n',
        spareKey: 'Mod-Alt-n',
        slash: 'entry',
        run: () => acts.create('entry'),
      },
      {
        id: 'page.newCharacter',
        title: 'New character',
        menu: 'File',
        group: 'New',
        run: () => acts.create('character'),
      },
      { id: 'page.newTable', title: 'New table', menu: 'File', group: 'New', run: () => acts.create('table') },
      onPage('page.rename', 'Rename this page', 'rename', 'F2'),
      onPage('page.earlier', 'Move this entry earlier', 'earlier'),
      onPage('page.later', 'Move this entry later', 'later'),
      onPage('page.chapter', 'Put this entry in a chapter', 'toChapter'),
      onPage('page.unchapter', 'Take this entry out of its chapter', 'outOfChapter'),
      onPage('page.trash', 'Move this page to the trash', 'trash'),
      {
        id: 'page.reveal',
        title: 'Show in folder',
        menu: 'File',
        when: () => panes.active.path !== null,
        run: () => host.call('page.reveal', { path: panes.active.path ?? '' }),
      },
      {
        id: 'go.previous',
        title: 'Previous entry',
        menu: 'View',
        group: 'Going',
        key: 'Alt-PageUp',
        run: () => turn(-1),
      },
      { id: 'go.next', title: 'Next entry', menu: 'View', group: 'Going', key: 'Alt-PageDown', run: () => turn(1) },
      {
        id: 'go.latest',
        title: 'Go to the end of the story',
        menu: 'View',
        group: 'Going',
        key: 'Alt-End',
        run: () => ledger.latestEntry && core.journal.open(ledger.latestEntry.path, 'end'),
      },
      {
        id: 'go.back',
        title: 'Back to the last page',
        menu: 'View',
        group: 'Going',
        key: 'Mod-o',
        run: () => trails.get(core.panes.active)?.back(),
      },
    ],
  };
}
