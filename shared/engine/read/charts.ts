import { readRanges } from '../../tables/read/range.ts';
import type { Chart, ChartHeading } from '../game.ts';
import { nameCalled, readTerm } from '../parse.ts';
import type { Term } from '../term.ts';
import type { Grid } from './outline.ts';
import type { Reader } from './reader.ts';

/** `3`, `4–6` and `Level 7+` take numbers. Any other heading is found by its words alone. */
function headingOf(label: string): ChartHeading {
  const ranges = readRanges(label) ?? readRanges(label.replace(/^\p{L}[\p{L} ]* /u, ''));
  if (!ranges) return { label };
  const [min, max] = [Math.min(...ranges.map(({ min }) => min)), Math.max(...ranges.map(({ max }) => max))];
  return { label, range: { ...(Number.isFinite(min) && { min }), ...(Number.isFinite(max) && { max }) } };
}

/** A cell that is no number, dice or sum is words, which may be an outcome. */
function cellOf(text: string, reader: Reader): Term | null {
  if (/^[-–—]?$/.test(text)) return null;
  try {
    return readTerm(reader.joined(text.replace(/(?<=^\d+) ?%$/, '')));
  } catch {
    return nameCalled(text);
  }
}

export function readChart(name: string, { header, rows }: Grid, reader: Reader): Chart {
  const labels = header.cells.slice(1, header.cells.findLastIndex(Boolean) + 1);
  if (labels.length === 0) {
    reader.problem(header.line, `The first row of ${name} must name its columns. Put any title above the table.`);
  }
  return {
    name,
    columns: labels.map(headingOf),
    rows: rows.map(({ cells: [label = '', ...cells] }) => ({
      ...headingOf(label),
      cells: labels.map((_, at) => cellOf(cells[at] ?? '', reader)),
    })),
    line: header.line,
  };
}
