/** Splits the rename of a much-linked character or note into what must change at once, and what can follow. */
import { stepsOfMoves, type Relinking } from '../pages/arranging.ts';
import { isOwner, type Directory, type Page } from '../pages/directory.ts';
import type { Move } from '../pages/link-mending.ts';
import { sameName } from '../pages/names.ts';
import { fileStem, LIBRARY } from '../pages/paths.ts';
import type { Renaming } from '../pages/renaming.ts';
import type { Ledger } from './ledger.ts';

/** No more pages than this are simply rewritten with the rename. */
const QUICK_TO_REWRITE = 12;

/** The first batch, and the links that it leaves. */
export interface WideRename extends Relinking {
  readonly renaming: Renaming;
}

/** Null if the rename is better made as one batch. */
export function wideRename(ledger: Pick<Ledger, 'directory' | 'summary' | 'copies'>, move: Move): WideRename | null {
  const { directory } = ledger;
  const page = directory.at(move.page.path);
  if (!page || !keepsItsLinks(directory, page, move)) return null;
  const leadsThere = remembered((target) => directory.find(target) === page);
  const isByName = remembered((target) => [page.name, ...page.aliases].some((name) => sameName(name, target)));
  // A copy of a mark that is spelled unlike its original would be listed as a problem.
  const copied = new Set(ledger.copies().map(({ mark }) => mark.stamp));

  const paths = [page.path];
  let later = 0;
  for (const { path } of directory.pages) {
    const { links = [], otherTargets = [], wordedTargets = [], marks = [] } = ledger.summary(path) ?? {};
    const isBound = otherTargets.some(leadsThere) || wordedTargets.some(leadsThere);
    const targets = links.filter(leadsThere);
    if (path === page.path || (targets.length === 0 && !isBound)) continue;
    const cannotWait =
      isBound ||
      path.startsWith(LIBRARY) ||
      !targets.every(isByName) ||
      (copied.size > 0 && marks.some(({ mark }) => copied.has(mark.stamp)));
    if (cannotWait) paths.push(path);
    else later++;
  }
  if (later <= QUICK_TO_REWRITE) return null;
  return {
    paths,
    steps: (pages) => stepsOfMoves(directory, [move], pages),
    renaming: { to: move.to, formers: [{ path: page.path, name: page.name }] },
  };
}

/** True if its old name will lead to it alone, as an alias, and its new one takes no link from another page. */
function keepsItsLinks(directory: Directory, page: Page, { to, name }: Move): boolean {
  const isNamesake = (other: Page): boolean =>
    [fileStem(other.path), other.name, ...other.aliases].some((each) => sameName(each, page.name));
  return (
    isOwner(page) &&
    [name, fileStem(to)].every((each) => (directory.find(each) ?? page) === page) &&
    !directory.pages.some((other) => other !== page && isOwner(other) && isNamesake(other))
  );
}

function remembered(test: (target: string) => boolean): (target: string) => boolean {
  const answers = new Map<string, boolean>();
  return (target) => answers.get(target) ?? answers.set(target, test(target)).get(target) === true;
}
