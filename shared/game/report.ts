/** A campaign's state as the command line gives it. */
import type { SheetRows } from '../ledger/system.ts';
import { unlink } from '../markdown/links.ts';
import { isOwner, type Directory, type Page } from '../pages/directory.ts';
import { sameName } from '../pages/names.ts';
import { fileStem } from '../pages/paths.ts';
import type { Ledger } from './ledger.ts';
import { listingsOf } from './state.ts';
import { SYSTEMS } from './systems.ts';

/** The entry that a number, a name, a file's name or a path means. Throws unless there is exactly one. */
export function entryCalled(typed: string, directory: Directory): Page {
  const entries = directory.ofKind('entry');
  const numbered = entries.filter(({ number }) => /^\d+$/.test(typed.trim()) && number === Number(typed));
  const stem = typed.replaceAll('\\', '/').replace(/\.md$/i, '');
  const isNamed = ({ name, path }: Page): boolean =>
    sameName(name, typed) || sameName(fileStem(path), stem) || sameName(path, `${stem}.md`);
  const [entry, ...others] = numbered.length > 0 ? numbered : entries.filter(isNamed);
  if (!entry) throw new Error(`No entry has the number or the name “${typed}”.`);
  if (others.length > 0)
    throw new Error(`“${typed}” could be ${[entry, ...others].map(({ path }) => path).join(' or ')}.`);
  return entry;
}

/** The state at the end of `entry`, or the latest. The problems are those of the whole campaign. */
export function report(ledger: Ledger, entry?: Page): Record<string, unknown> {
  const state = entry ? ledger.stateAfter(entry.path) : ledger.latest();
  const problems = ledger.problems().map(({ page, line, message }) => ({ page, line, message }));
  const added: SheetRows = Object.assign({}, ...SYSTEMS.map((system) => system.onSheets?.(state)));
  const reports = SYSTEMS.map((system) => system.report?.(state, ledger.directory, added, ledger.games));
  return Object.assign({}, ...reports, { problems });
}

/** The same in plain words, owner by owner. */
export function reportInWords(ledger: Ledger, entry?: Page): string {
  const state = entry ? ledger.stateAfter(entry.path) : ledger.latest();
  const { directory } = ledger;
  const owners = [null, ...directory.pages.filter(isOwner)].flatMap((owner) => {
    const listings = listingsOf(state, owner, ledger);
    const lines = listings.flatMap(({ title, lines }) => [`  ${title}`, ...lines.map((line) => `    ${unlink(line)}`)]);
    return lines.length > 0 ? [[owner?.name ?? 'The world', ...lines]] : [];
  });
  const problems = ledger.problems().map(({ page, line, message }) => `  ${page}:${line}: ${message}`);
  const parts = [
    entry ? [`As of ${entry.name}`] : [],
    ...(owners.length > 0 ? owners : [['Nothing is established yet.']]),
    problems.length > 0 ? ['Problems', ...problems] : [],
  ];
  // A terminal obeys control characters, and a file's name may hold any.
  const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');
  return parts.flatMap((lines) => (lines.length > 0 ? lines.map(printable).join('\n') : [])).join('\n\n');
}
