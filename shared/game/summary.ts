import type { Game } from '../engine/game.ts';
import { readGame } from '../engine/read/page.ts';
import { EMPTY_SUMMARY, type Front, type SummaryOf } from '../ledger/summary.ts';
import { readLayout, type Layout } from '../markdown/layout.ts';
import { findLinks } from '../markdown/links.ts';
import { withoutPrivate } from '../markdown/private.ts';
import { tidy } from '../marks/words.ts';
import { countWords } from '../pages/count.ts';
import { namingOf } from '../pages/directory.ts';
import { readFrontMatter } from '../pages/front-matter.ts';
import { otherTargets } from '../pages/link-mending.ts';
import { pageKind, pathName } from '../pages/paths.ts';
import { entryOf, readSettings, type SettingsSection } from '../pages/settings.ts';
import { maps } from '../systems/maps/index.ts';
import { describesMap, readMapSettings, type MapSettings } from '../systems/maps/rules/settings.ts';
import { scanPage, type Scan } from './marks.ts';
import { missedSettings } from './missed-settings.ts';
import { switchSettings } from './switches.ts';
import { SYSTEMS, type Mark } from './systems.ts';

export interface PageSummary extends SummaryOf<Mark> {
  /**
   * The targets of links among a mark's words, if there are any. “Fact ends: Owes [[Ilse]]” finds its Fact by those
   * words, so a rename must change all such marks at once.
   */
  readonly wordedTargets?: readonly string[];
  /** Only a game's page has this. */
  readonly game?: Game;
  /** Only a map's has this. */
  readonly map?: MapSettings;
  /** It lies in games/ or maps/, but is only the player's notes: it has words, and nothing of a game or a map. */
  readonly isProse?: true;
}

/** The key of an entry's one-line summary, in its front matter. */
export const GIST = 'summary';

/** As it was typed, with any asides. */
export function gistIn(frontMatter: Front): string | undefined {
  const gist = entryOf(frontMatter, GIST);
  return (typeof gist === 'string' && gist.trim()) || undefined;
}

/** A summary as it is shown and printed. */
export function publicGist({ gist = '' }: Pick<PageSummary, 'gist'>): string {
  return tidy(withoutPrivate(gist));
}

type Summarised = { readonly path: string } & ({ text: string } | { fault: string });
type OfProse = Pick<PageSummary, 'links' | 'otherTargets' | 'wordedTargets' | 'words'>;

export function summarise(page: Summarised): PageSummary {
  return summaryWith(page, (text, layout, scan) => ({
    wordedTargets: wordedTargets(scan),
    links: [...new Set(findLinks(text, layout).map((link) => link.target))],
    otherTargets: otherTargets(text, layout),
    words: countWords(text, layout),
  }));
}

/** A summary with no links and no count of words, which the state of a game does not depend on. */
export function summariseForPlay(page: Summarised): PageSummary {
  return summaryWith(page, () => ({ links: [], otherTargets: [], words: 0 }));
}

function summaryWith(page: Summarised, readProse: (text: string, layout: Layout, scan: Scan) => OfProse): PageSummary {
  if ('fault' in page) return { ...EMPTY_SUMMARY, faults: [page.fault] };
  const { path, text } = page;
  const { data, fault, faultLine } = readFrontMatter(text, true);
  const layout = readLayout(text);
  const naming = namingOf(data);
  const map = pageKind(path) === 'map' ? readMapSettings(data) : undefined;
  const scan = scanPage(text, layout);
  const summary = {
    ...naming,
    gist: gistIn(data),
    ...scan,
    ...readProse(text, layout, scan),
    faults: fault ? [fault] : pageKind(path) === 'front' ? settingsProblems(text) : (map?.problems ?? []),
    ...(faultLine && { faultLine }),
    map: map?.settings,
    ...(pageKind(path) === 'front' && { front: data }),
    ...(pageKind(path) === 'game' && { game: readGame(text, path, naming.title ?? pathName(path)) }),
  };
  return lacksGameOrMap(summary, data) && countWords(text, layout) > 0 ? { ...summary, isProse: true } : summary;
}

/** True for a page of games/ or maps/ that has nothing of one. */
function lacksGameOrMap({ game, map, marks }: PageSummary, frontMatter: Front): boolean {
  if (game) return [game.sheet, game.world, game.moves, game.charts].every((part) => part.length === 0);
  const isOfMap = ({ mark }: { mark: Mark }): boolean => maps.kinds.some(({ kind }) => kind === mark.kind);
  return map !== undefined && !describesMap(frontMatter) && !marks.some(isOfMap);
}

/** An owner's link is followed, and a question is only shown. Neither is compared as words. */
function wordedTargets({ marks }: Scan): string[] | undefined {
  const targets = new Set<string>();
  const gather = (value: unknown): void => {
    if (typeof value === 'string' && value.includes('[['))
      for (const { target } of findLinks(value)) targets.add(target);
    if (typeof value !== 'object') return;
    for (const field in value) if (field !== 'owner' && field !== 'question') gather(value[field as never]);
  };
  for (const { mark } of marks) gather(mark);
  return targets.size > 0 ? [...targets] : undefined;
}

export function everyTarget({ links, otherTargets }: PageSummary): string[] {
  return [...links, ...otherTargets];
}

function settingsProblems(text: string): string[] {
  const { data } = readFrontMatter(text);
  const sections: SettingsSection<object>[] = [switchSettings, ...SYSTEMS.flatMap((system) => system.settings ?? [])];
  return [
    ...sections.flatMap((section) => readSettings(section, data).problems),
    ...SYSTEMS.flatMap((system) => system.problems?.(data) ?? []),
    ...missedSettings(data),
  ];
}
