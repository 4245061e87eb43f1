/** A game's page taken apart, before any of it is understood: sections, with their labelled lines and their grids. */
import { tidy } from '../../marks/words.ts';
import { blocksOf, visibleLines } from '../../tables/read/blocks.ts';
import { rowsAboveHeader } from '../../tables/read/cells.ts';
import { BOLD_TITLE } from '../../tables/read/markdown.ts';
import { keyOf } from '../term.ts';

/** `Roll: 2d6` */
export interface Labelled {
  readonly label: 'roll' | 'choose' | 'ask' | 'oracle';
  readonly text: string;
  readonly line: number;
}

export interface GridRow {
  readonly cells: readonly string[];
  readonly line: number;
}

export interface Grid {
  /** Where it starts, which is above its header if it has a title. */
  readonly line: number;
  readonly header: GridRow;
  readonly rows: readonly GridRow[];
}

export interface Section {
  readonly title: string;
  readonly line: number;
  /** The titles of the sections that it stands in, the nearest first. */
  readonly above: readonly string[];
  readonly labelled: Labelled[];
  readonly grids: Grid[];
  /** Its other lines, as markdown. */
  readonly prose: { readonly text: string; readonly line: number }[];
}

const LABELLED = /^(?:[-*+•] |\d{1,3}[.)] )?([*_`]{0,3})(roll|choose|ask|oracle)[*_`]{0,3} ?[:：](?:\1(?= ))? ?(.*)$/i;

/** Words without their emphasis, code signs or escapes. A lone `*` may be multiplication, and stays. */
function bare(markdown: string): string {
  return tidy(
    markdown
      .replace(/\*\*|__|`|\\$/g, '')
      .replace(/&(gt|lt|nbsp);/g, (_, name: string) => ({ gt: '>', lt: '<' })[name] ?? ' ')
      .replace(/\\([!-/:-@[-`{-~])/g, '$1'),
  ).replace(/^([*_])([^*_]+)\1$/, '$2');
}

/** Where the first of `names` stands in a grid's header, or -1. Each is a key. */
export function columnOf({ header }: Grid, ...names: string[]): number {
  const keys = header.cells.map(keyOf);
  return names.map((name) => keys.indexOf(name)).find((at) => at >= 0) ?? -1;
}

/** `name` heads whatever stands above the first heading. */
export function sectionsOf(page: string, name: string): Section[] {
  const lines = visibleLines(page);
  const headings = new Map<number, string>();
  const grids = new Map<number, Grid>();
  const inGrids = new Set<number>();
  for (const block of blocksOf(page)) {
    const [first = 0, ...others] = block.numbers ?? [];
    // An underlined heading is known by its underline.
    if (block.type === 'heading') headings.set(/^\s*#/.test(lines[first - 1] ?? '') ? first : first - 1, block.text);
    if (block.type !== 'grid') continue;
    const all = block.rows.map((cells, at) => ({
      cells: cells.map(bare),
      line: block.numbers?.[at] ?? 0,
    }));
    const [header, ...rows] = all.slice(rowsAboveHeader(all.map(({ cells }) => cells)));
    if (header) grids.set(first, { line: first, header, rows: rows.filter(({ cells }) => cells.some(Boolean)) });
    for (let line = first; line <= Math.max(first + 1, others.at(-1) ?? 0); line++) inGrids.add(line);
  }

  const open: { level: number; title: string }[] = [];
  let section: Section = { title: name, line: 1, above: [], labelled: [], grids: [], prose: [] };
  const sections = [section];
  for (const [index, text] of lines.entries()) {
    const [line, tidied] = [index + 1, tidy(text)];
    const [grid, labelled] = [grids.get(line), LABELLED.exec(tidied)];
    // A line in bold heads what follows, unless it only opens the text under a real heading.
    const isBoldTitle =
      BOLD_TITLE.test(tidied) && !labelled && (section.grids.length > 0 || (open.at(-1)?.level ?? 1) === 1);
    const heading = headings.get(line) ?? (isBoldTitle ? tidied : undefined);
    if (heading !== undefined) {
      const level = isBoldTitle ? 7 : (/^#+/.exec(tidied)?.[0].length ?? (lines[line]?.includes('=') ? 1 : 2));
      while ((open.at(-1)?.level ?? 0) >= level) open.pop();
      const title = bare(heading).replace(/ ?:$/, '');
      section = { title, line, above: open.map((each) => each.title).reverse(), labelled: [], grids: [], prose: [] };
      sections.push(section);
      // The page's own title is no group, and no Sheet.
      if (level > 1 || sections.length > 2) open.push({ level, title });
    } else if (grid) section.grids.push(grid);
    else if (inGrids.has(line) || (headings.has(line - 1) && /^[-=]+$/.test(tidied))) continue;
    else if (labelled) {
      const label = labelled[2]?.toLowerCase() as Labelled['label'];
      const closed = labelled[1]?.length === 1 ? (labelled[3] ?? '').replace(/[*_]$/, '') : (labelled[3] ?? '');
      section.labelled.push({ label, text: bare(closed).replace(/[.;,]$/, ''), line });
    } else section.prose.push({ text: text.trimEnd(), line });
  }
  return sections;
}
