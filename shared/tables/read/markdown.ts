import type { Table } from '../table.ts';
import { blocksOf, type Block } from './blocks.ts';
import { unrollable, type TableHeading } from './build.ts';
import { isHeader, readCells, rowsAboveHeader } from './cells.ts';
import { readList } from './list.ts';
import { readRangedLines } from './plain.ts';
import { labelsOf, readRanges, runsOn } from './range.ts';
import { diceAskedFor, readTitle, type Title } from './title.ts';

/** What stands under one heading. */
interface Section {
  readonly title: Title;
  readonly blocks: Block[];
}

/** A paragraph of one line in bold, which people use as a heading. */
export const BOLD_TITLE = /^(?:\*\*|__)[^*_]{1,80}(?:\*\*|__):?$/;

const OWN_HEADING = 'To roll on it, give it a heading of its own.';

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
  [before.id, before.span] = [block.id, spanOf([before, block])];
  return true;
}

/** Lines that start with ranges are rows, even where markdown sees paragraphs and a numbered list among them. */
function inLines({ title, blocks }: Section): Table[] {
  const inProse = blocks.some((block) => block.type === 'prose' && block.lines.some((line) => labelsOf(line)[0]));
  if (!inProse || blocks.some((block) => block.type === 'grid')) return [];
  const lines = blocks.flatMap((block) => {
    if (block.type === 'list')
      return block.items.map(({ number, text }) => (number === undefined ? text : `${number}. ${text}`));
    return block.type === 'prose' ? ['', ...block.lines] : [];
  });
  const id = blocks.findLast((block) => block.id)?.id;
  return readRangedLines(lines.join('\n'), { ...title, id, span: spanOf(blocks) });
}

const spanOf = (blocks: readonly Block[]): Table['span'] => ({
  from: blocks[0]?.span?.from ?? 0,
  to: blocks.at(-1)?.span?.to ?? 0,
});

function readSection(section: Section, isEveryListMeant: boolean): Table[] {
  const ranged = inLines(section);
  if (ranged.length > 0) return ranged;

  const { title, blocks } = section;
  const several = blocks.filter((block) => block.type === 'grid').length > 1;
  let paragraphs: string[] = [];
  return blocks.flatMap((block) => {
    if (block.type === 'prose' && block.lines.length > 0) paragraphs.push(block.lines.join(' '));
    if (block.type !== 'grid' && block.type !== 'list') return [];
    const dice = title.dice ?? diceAskedFor(paragraphs.at(-1) ?? '');
    const heading: TableHeading = { name: title.name, dice, id: block.id, span: spanOf([block]) };
    const inProse = paragraphs.length > 1 && !block.id;
    paragraphs = inProse ? paragraphs : [];
    if (block.type === 'list') {
      return inProse && !isEveryListMeant
        ? unrollable(heading, `A list here is taken for prose. ${OWN_HEADING}`)
        : readList(heading, block.items);
    }
    const rows = block.rows.slice(rowsAboveHeader(block.rows));
    const [first = [], second] = rows;
    const headed = isHeader(first, second) || (block.ruled && !readRanges(first[0] ?? ''));
    // Under one heading, several tables go by the headings of their result columns.
    const naming = several ? { name: '', otherwise: block.id ?? title.name } : {};
    const tables = readCells({ ...heading, ...naming }, { rows, headed, onPage: true });
    const problem = `It has no dice and no ranges, and stands in prose. ${OWN_HEADING}`;
    return tables.map((table) =>
      inProse && table.diceless && !table.ofCards ? unrollable({ ...heading, name: table.name }, problem) : table,
    );
  });
}

/** Every table of a page. The page's `name`, if it has one, heads whatever stands above its first heading. */
export function readMarkdown(page: string, name: string, isEveryListMeant = false): Table[] {
  const sections = sectionsOf(blocksOf(page), name);
  const tables = sections.flatMap((section) => readSection(section, isEveryListMeant));
  if (tables.length > 0) return tables;
  // A page of bare lines is a list too.
  return sections.flatMap(({ title, blocks }) => {
    const items = blocks.flatMap((block) => (block.type === 'prose' ? block.lines : [])).map((text) => ({ text }));
    const isList = items.length > 1 && items.every(({ text }) => text.length < 60);
    return isList ? readList({ ...title, span: spanOf(blocks) }, items) : [];
  });
}
