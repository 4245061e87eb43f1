import { withoutBlockId } from '../markdown/mark-syntax.ts';
import type { CountedMark, Ledger, PlacedMark } from './ledger.ts';
import { printMark, scanPage, type FoundMark } from './marks.ts';
import type { Mark } from './systems.ts';

interface Rewriting {
  /** The pages that hold a mark to change. */
  readonly paths: string[];
  rewrite(path: string, text: string): string;
}

/** Plans a fix to marks across a campaign. Copies of a fixed mark are fixed with it, so that they stay true copies. */
export function rewriteMarks(
  ledger: Pick<Ledger, 'counted' | 'copies' | 'directory'>,
  fix: (counted: CountedMark) => Mark | null | undefined,
): Rewriting {
  const fixes = new Map<string, Map<PlacedMark, string>>();
  const stamped = new Map<string, string>();
  const plan = (placed: PlacedMark, source: string): void =>
    void fixes.set(placed.page, (fixes.get(placed.page) ?? new Map<PlacedMark, string>()).set(placed, source));

  const all = ledger.counted();
  for (const counted of all) {
    const fixed = fix(counted);
    if (!fixed) continue;
    const [old, source] = [printMark(counted.mark), printMark(fixed)];
    if (source === old) continue;
    plan(counted, source);
    if (counted.mark.stamp) stamped.set(old, source);
  }
  const copies = ledger.copies();
  for (const copy of copies) {
    const source = stamped.get(printMark(copy.mark));
    if (source) plan(copy, source);
  }

  // A page may have been typed in by the time that it is rewritten. So a mark is found by what it says, and marks that
  // say the same by their order.
  const becoming = new Map<string, (string | undefined)[]>();
  for (const placed of [...all, ...copies].filter(({ page }) => fixes.has(page))) {
    const key = `${placed.page}\n${printMark(placed.mark)}`;
    becoming.set(key, [...(becoming.get(key) ?? []), fixes.get(placed.page)?.get(placed)]);
  }

  return {
    paths: [...fixes.keys()],
    rewrite(path, text): string {
      const lines = text.split('\n');
      const met = new Map<string, number>();
      const changes = scanPage(text).marks.map((found) => {
        const key = `${path}\n${printMark(found.mark)}`;
        const before = met.get(key) ?? 0;
        met.set(key, before + 1);
        return { found, source: becoming.get(key)?.[before] };
      });
      // From the end, so that the columns of a line's earlier rolls still hold.
      for (const { found, source } of changes.reverse()) {
        const old = lines[found.line - 1] ?? '';
        const [from, to] = columnsOf(found, old);
        if (source) lines[found.line - 1] = old.slice(0, from) + source + old.slice(to);
      }
      return lines.join('\n');
    },
  };
}

/** The part of its line that a mark is printed in. A `^block-id` after it is no part of it. */
export function columnsOf({ columns }: FoundMark, line: string): readonly [from: number, to: number] {
  return columns ?? [0, withoutBlockId(line).length];
}
