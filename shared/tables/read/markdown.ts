import type { Table } from '../table.ts';
import { blocksOf, type Block } from './blocks.ts';
import { unrollable, type Heading } from './build.ts';
import { isHeader, readCells } from './cells.ts';
import { runsOn } from './columns.ts';
import { readList } from './list.ts';
import { hasRangedLines, readPlain } from './plain.ts';
import { readRanges, splitLeadingRange } from './range.ts';
import { readTitle, tableDice, type Title } from './title.ts';

/** What stands under one heading. */
interface Section {
  readonly title: Title;
  readonly blocks: Block[];
}

/** A paragraph of one line in bold, which people use as a heading. */
const BOLD_TITLE = /^(?:\*\*|__)[^*_]{1,80}(?:\*\*|__):?$/;

/** The line before a table often names its dice: “Roll 2d6:”. */
const ROLL_THIS =
  /(?:^|\broll (?:an? )?)[*`]{0,2}(\d{0,3}d[\d%f]{1,7})(?![\w%])(?:[*`]{0,2}[:.]?$| (?:and|on|to|for|when|if)\b)/i;

function sectionsOf(blocks: readonly Block[], name: string): Section[] {
  const sections: Section[] = [{ title: { name }, blocks: [] }];
  for (const block of blocks) {
    const lone = block.type === 'prose' && block.lines.length === 1 ? (block.lines[0] ?? '') : '';
    const text = block.type === 'heading' ? block.text : BOLD_TITLE.exec(lone)?.[0];
    const above = sections.at(-1)?.title.name ?? '';
    const title = text === undefined ? null : readTitle(text);
    if (title) sections.push({ title: { ...title, name: title.name || above }, blocks: [] });
    else if (!continued(sections.at(-1)?.blocks.at(-1), block)) sections.at(-1)?.blocks.push(block);
  }
  return sections;
}

/** Joins a grid to the one before, and says so, if it has the same header and takes up where that one stopped. */
function continued(before: Block | undefined, block: Block): boolean {
  if (before?.type !== 'grid' || block.type !== 'grid' || before.id) return false;
  const [header, first] = block.rows;
  const joins = runsOn([before.rows.at(-1)?.[0] ?? '', first?.[0] ?? '']) && header?.join() === before.rows[0]?.join();
  if (!joins) return false;
  for (const row of block.rows.slice(1)) before.rows.push(row);
  before.id = block.id;
  return true;
}

/** Lines that start with ranges are rows, even where markdown sees paragraphs and a numbered list among them. */
function rangedLines(blocks: readonly Block[]): string[] | null {
  if (blocks.some((block) => block.type === 'grid')) return null;
  const lines = blocks.flatMap((block) => {
    if (block.type === 'list') return block.items.map(({ number = '', text }) => `${number} ${text}`);
    return block.type === 'prose' ? ['', ...block.lines] : [];
  });
  const inProse = blocks.some((block) => block.type === 'prose' && block.lines.some(splitLeadingRange));
  return inProse && hasRangedLines(lines) ? lines : null;
}

function readSection({ title, blocks }: Section): Table[] {
  const lines = rangedLines(blocks);
  if (lines) return readPlain(lines, { ...title, id: blocks.findLast((block) => block.id)?.id });

  const several = blocks.filter((block) => block.type === 'grid').length > 1;
  let paragraphs: string[] = [];
  return blocks.flatMap((block) => {
    if (block.type === 'prose' && block.lines.length > 0) paragraphs.push(block.lines.join(' '));
    if (block.type !== 'grid' && block.type !== 'list') return [];
    const dice = title.dice ?? tableDice(ROLL_THIS.exec(paragraphs.at(-1) ?? '')?.[1] ?? '');
    const heading: Heading = { name: title.name, dice, id: block.id };
    const inProse = paragraphs.length > 1 && !block.id;
    paragraphs = inProse ? paragraphs : [];
    if (block.type === 'list') {
      const mend = 'To roll on it, give it a heading of its own.';
      return inProse ? unrollable(heading, `A list here is taken for prose. ${mend}`) : readList(heading, block.items);
    }
    const [first = [], ...rest] = block.rows;
    const headed = isHeader(first, rest[0]) || (block.ruled && !readRanges(first[0] ?? ''));
    const grid = { header: headed ? first : [], body: headed ? rest : block.rows, evenWithoutDice: false };
    // Under one heading, several tables go by the headings of their result columns.
    return readCells({ ...heading, name: several ? '' : title.name }, grid).map((table) => ({
      ...table,
      name: table.name || (several && block.id) || title.name,
    }));
  });
}

/** Every table of a page. The page's `name`, if it has one, heads whatever stands above its first heading. */
export function readMarkdown(page: string, name: string): Table[] {
  const sections = sectionsOf(blocksOf(page), name);
  const tables = sections.flatMap(readSection);
  if (tables.length > 0) return tables;
  // A page of bare lines is a list too.
  return sections.flatMap(({ title, blocks }) => {
    const items = blocks.flatMap((block) => (block.type === 'prose' ? block.lines : [])).map((text) => ({ text }));
    return items.length > 1 && items.every(({ text }) => text.length < 60) ? readList(title, items) : [];
  });
}
