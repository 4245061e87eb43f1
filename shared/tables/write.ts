import { printRange, type Table } from './table.ts';

const line = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

/** Tables as a markdown page called `page`, which reads back as the same tables. Rows that have no range are written too. */
export function writeTables(tables: readonly Table[], page: string): string {
  const sections = tables.map(({ name, note, dice, columns = ['Result'], rows, strays = [] }) => {
    const grid = [
      line([dice ?? 'Roll', ...columns]),
      line(['---', ...columns.map(() => '---')]),
      ...rows.map((row) => line([printRange(row), ...(row.cells ?? [row.text])])),
      ...strays.map(({ range, text }) => line([range, text])),
    ];
    const heading = tables.length === 1 && name === page ? '' : `## ${name}`;
    return [heading, note?.replace(/^(?=[-#|*+>])/, '\\'), grid.join('\n')].filter(Boolean).join('\n\n');
  });
  return `${sections.join('\n\n')}\n`;
}
