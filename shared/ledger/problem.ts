import { GIT_CONFLICT } from '../markdown/git-conflicts.ts';
import { linkText } from '../markdown/links.ts';
import type { Place } from '../marks/kind.ts';
import type { ScanOf } from '../marks/scan.ts';
import type { Directory } from '../pages/directory.ts';
import type { SummaryOf } from './summary.ts';

/** Something on a page that the ledger cannot use as it stands. The text is never changed for it. */
export type Problem = Place & { readonly message: string } & (
    | { readonly cause: 'file' | 'rules' | 'git conflict' }
    | { readonly cause: 'unreadable'; readonly example: string }
    | { readonly cause: 'unknown owner'; readonly name: string }
    | { readonly cause: 'two owners'; readonly paths: readonly string[] }
    | { readonly cause: 'changed copy'; readonly original: Place }
  );

/** What is wrong with a page's file, and its lines that cannot be read as marks. */
export function readingProblems(
  page: string,
  { faults, faultLine = 1 }: Pick<SummaryOf<unknown>, 'faults' | 'faultLine'>,
  lines: ScanOf<unknown>['unreadable'],
): Problem[] {
  return [
    ...faults.map((message): Problem => ({ page, line: faultLine, cause: 'file', message })),
    ...lines.map(({ line, problem, example }): Problem => ({
      page,
      line,
      cause: problem === GIT_CONFLICT ? 'git conflict' : 'unreadable',
      message: problem,
      example,
    })),
  ];
}

export function changedCopy(directory: Directory, place: Place, { page, line }: Place): Problem {
  const where = `${directory.at(page)?.name}, line ${line}`;
  const message = `This is a copy of the mark in ${where}, but its text differs. Only that one counts.`;
  return { ...place, cause: 'changed copy', message, original: { page, line } };
}

/** For a mark whose `link` names no owner, or more than one. */
export function ownerProblem(directory: Directory, place: Place, link: string): Problem {
  const name = linkText(link);
  const paths = directory.owners(link).map((owner) => owner.path);
  return paths.length > 0
    ? { ...place, cause: 'two owners', message: `“${name}” could be ${paths.join(' or ')}.`, paths }
    : { ...place, cause: 'unknown owner', message: `No character or note is called “${name}”.`, name };
}
