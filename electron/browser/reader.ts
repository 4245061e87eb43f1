import type { Handlers, OpenedCampaign, Requests } from '#shared/api.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import { changesBetween } from '#shared/text/changes.ts';

const READ_ONLY = 'Sortes is open in another tab, so this one can only read. Close that tab and reload this one.';

/** Requests that change nothing. Any other is refused, so a new request is closed to a second tab until listed. */
const HARMLESS = new Set<string>([
  'app.start',
  'app.readyToClose',
  'conflicts.list',
  'export.entry',
  'export.preview',
  'files.list',
  'games.list',
  'games.read',
  'history.list',
  'history.read',
  'link.open',
  'menu.set',
  'menu.enable',
  'page.reveal',
  'pages.flush',
  'pages.read',
  'pages.stat',
  'path.pick',
  'spelling.know',
  'trash.list',
  'trash.read',
] satisfies (keyof Requests)[]);

function refuse(): never {
  throw new Error(READ_ONLY);
}

/** A second tab's view of the first one's campaign. Storage never hears of its pages, so revisions stay the writer's. */
export function readersHandlers(all: Handlers<Requests>, opened: () => OpenedCampaign | null): Handlers<Requests> {
  const shown = new Map<string, string>();
  const read = async (path: string): Promise<string> => {
    const [page] = await all['pages.read']({ paths: [path] });
    if (page && 'text' in page) return page.text;
    throw new Error(page?.fault ?? `${path} is no longer there.`);
  };
  const harmless = Object.entries(all).map(([name, handler]) => [name, HARMLESS.has(name) ? handler : refuse]);

  return {
    ...(Object.fromEntries(harmless) as Handlers<Requests>),
    // Only the tab that writes can take an offer, so only it is shown them.
    'offers.list': () => [],
    'memory.set': () => {},
    'preferences.set': () => {},
    'campaign.close': () => {},
    'page.seen': () => {},
    'campaign.open': async ({ folder }) => {
      const campaign = opened();
      if (campaign?.folder !== folder) refuse();
      const paths = (await all['pages.stat']()).map((page) => page.path);
      return { ...campaign, paths, front: await read(FRONT_PAGE) };
    },
    'page.open': async ({ path }) => {
      const text = await read(path);
      shown.set(path, text);
      return { text, revision: 0 };
    },
    'page.sync': async ({ path, revision, changes }) => {
      if (changes.length > 0) refuse();
      const text = await read(path);
      const missed = changesBetween(shown.get(path) ?? refuse(), text);
      shown.set(path, text);
      return { revision: revision + missed.length, missed };
    },
  };
}
