import type { Game } from '../engine/game.ts';
import { readGame } from '../engine/read/page.ts';
import { EMPTY_SUMMARY, type Front, type SummaryOf } from '../ledger/summary.ts';
import { readLayout } from '../markdown/layout.ts';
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

export function summarise(page: { readonly path: string } & ({ text: string } | { fault: string })): PageSummary {
  if ('fault' in page) return { ...EMPTY_SUMMARY, faults: [page.fault] };
  const { path, text } = page;
  const { data, fault } = readFrontMatter(text, true);
  const layout = readLayout(text);
  const naming = namingOf(data);
  const map = pageKind(path) === 'map' ? readMapSettings(data) : undefined;
  const scan = scanPage(text, layout);
  const summary = {
    ...naming,
    gist: gistIn(data),
    ...scan,
    wordedTargets: wordedTargets(scan),
    links: [...new Set(findLinks(text, layout).map((link) => link.target))],
    otherTargets: otherTargets(text, layout),
    words: countWords(text, layout),
    faults: fault ? [fault] : pageKind(path) === 'front' ? settingsProblems(text) : (map?.problems ?? []),
    map: map?.settings,
    ...(pageKind(path) === 'front' && { front: data }),
    ...(pageKind(path) === 'game' && { game: readGame(text, path, naming.title ?? pathName(path)) }),
  };
  return isProse(summary, data) ? { ...summary, isProse: true } : summary;
}

function isProse({ game, map, marks, words }: PageSummary, frontMatter: Front): boolean {
  if (words === 0) return false;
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
