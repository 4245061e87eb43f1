import type { LogRecord } from './edit-log.ts';
import { ifPossible } from './failure.ts';
import type { MovePlan } from './moves.ts';
import { encodePage } from './page-bytes.ts';
import { Page, textFrom } from './page.ts';

/** The pages with something to save, and the unfinished moves that a log ends with. It looks at no file. */
export function replay(records: readonly LogRecord[]): { pages: Page[]; plan: MovePlan | null } {
  const pages = new Map<number, Page>();
  let plan: MovePlan | null = null;
  // A damaged log is followed as far as it makes sense, and never keeps the player out.
  ifPossible(() => {
    for (const record of records) {
      if (record.type === 'moves') plan = record.plan;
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
  return { pages: [...withVersions, ...all.filter((page) => page.unsaved)], plan };
}

function restore({ path, base, changes, offered, versions }: LogRecord & { type: 'page' }): Page {
  const page = new Page(path, base === null ? null : Buffer.from(base));
  page.change(changes);
  page.offered = offered === undefined ? null : textFrom(offered);
  for (const { text, reason } of versions) page.keep(reason, textFrom(text));
  return page;
}

/** How many of a page's versions go to the history with the write that is under way. */
const leaving = new WeakMap<Page, number>();

function follow(page: Page, record: Exclude<LogRecord, { type: 'page' | 'moves' }>): void {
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
      page.offered = null;
      page.versions.splice(0, leaving.get(page) ?? 0);
  }
}
