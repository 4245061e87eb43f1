import type { Placing } from '#shared/pages/identities.ts';
import { ifPossible } from '../disk/failure.ts';
import type { MovePlan } from '../folder/moves.ts';
import { encodePage } from '../folder/page-bytes.ts';
import type { LogRecord, Fingerprints } from './edit-log.ts';
import { LoadedPage, textFrom } from './loaded-page.ts';

/** What a log ends with. */
export interface Replayed {
  /** Those with something to save. */
  pages: LoadedPage[];
  plan: MovePlan | null;
  /** Of all the pages that it made or moved. */
  notes: Placing[];
  tie?: (LogRecord & { type: 'tied' })['tie'];
  rescued?: Fingerprints;
  wasLeft?: boolean;
}

/** It looks at no file. */
export function replay(records: readonly LogRecord[]): Replayed {
  const pages = new Map<number, LoadedPage>();
  const end: Omit<Replayed, 'pages'> = { plan: null, notes: [] };
  // A damaged log is followed as far as it makes sense, and never keeps the player out.
  ifPossible(() => {
    for (const record of records) {
      if (record.type === 'moves') end.plan = record.plan;
      else if (record.type === 'placed') end.notes = end.notes.concat(record.notes);
      else if (record.type === 'tied') end.tie = record.tie;
      else if (record.type === 'rescued') [end.rescued, end.wasLeft] = [record.fingerprints, record.wasLeft];
      else if (record.type === 'page') pages.set(record.id, restore(record));
      else {
        const page = pages.get(record.id);
        if (page) follow(page, record);
      }
    }
  });
  for (const page of pages.values()) {
    page.unsaved = page.base === null || page.offered !== null || page.text.toString() !== page.baseText();
  }
  const all = [...pages.values()];
  // An unsaved page comes last, to win its path from any earlier page that had it.
  const withVersions = all.filter((page) => !page.unsaved && page.versions.length > 0);
  return { ...end, pages: [...withVersions, ...all.filter((page) => page.unsaved)] };
}

function restore({ path, base, changes, offered, isTyped, versions }: LogRecord & { type: 'page' }): LoadedPage {
  const page = new LoadedPage(path, base === null ? null : Buffer.from(base));
  page.change(changes);
  page.isTyped = isTyped ?? page.unsaved;
  page.offered = offered === undefined ? null : textFrom(offered);
  for (const { text, reason } of versions) page.keep(reason, textFrom(text));
  return page;
}

/** How many of a page's versions go to the history with the write that is under way. */
const leaving = new WeakMap<LoadedPage, number>();

function follow(page: LoadedPage, record: Exclude<Extract<LogRecord, { id: number }>, { type: 'page' }>): void {
  switch (record.type) {
    case 'typed':
      return page.type(record.changes);
    case 'edited':
      if (record.reason) page.keep(record.reason);
      return page.change(record.changes);
    case 'renamed':
      page.path = record.path;
      return;
    case 'writing':
      page.offered = page.text;
      leaving.set(page, page.versions.length);
      return;
    case 'written':
      if (page.offered) page.base = encodePage(page.offered.toString(), page.base);
      page.isTyped &&= page.text !== page.offered;
      page.offered = null;
      page.versions.splice(0, leaving.get(page) ?? 0);
  }
}
