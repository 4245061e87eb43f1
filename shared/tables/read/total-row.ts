/** A spreadsheet often ends with a row that adds up the weights or copies above it. */
import { COPIES_HEADING } from '../table.ts';
import { readWeight } from './build.ts';
import { headedAs } from './columns.ts';

const LABEL = /^[*_]*(?:grand )?(?:totals?|sum)(?: cards| copies| weights?)?[*_: ]*$/i;

/** The label of the last row, if that row is such a total. */
export function totalLabel(header: readonly string[], body: readonly (readonly string[])[]): string | undefined {
  const last = body.at(-1) ?? [];
  const label = last.find((cell) => LABEL.test(cell));
  if (!label || body.length < 3) return undefined;
  const addsUp = (heading: string, column: number): boolean => {
    if (headedAs(heading) !== 'weight' && !COPIES_HEADING.test(heading)) return false;
    const sum = body.slice(0, -1).reduce((total, row) => total + readWeight(row[column] ?? ''), 0);
    return sum > 0 && Math.abs(sum - readWeight(last[column] ?? '')) < 1e-6;
  };
  return header.some(addsUp) ? label : undefined;
}
