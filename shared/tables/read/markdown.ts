import type { Table } from '../table.ts';
import { blocksOf, type Block } from './blocks.ts';
import { unrollable, type Heading } from './build.ts';
import { isHeader, readCells } from './cells.ts';
import { readList } from './list.ts';
import { hasRangedLines, readPlain } from './plain.ts';
import { readRanges, splitLeadingRange } from './range.ts';
import { readTitle, type Title } from './title.ts';

/** What stands under one heading. */
interface Section {
  readonly title: Title;
  readonly blocks: Block[];
}

/** A paragraph of one line in bold, which people use as a heading. */
const BOLD_TITLE = /^(?:\*\*|__)[^*_]{1,80}(?:\*\*|__):?$/;

function sectionsOf(blocks: readonly Block[]): Section[] {
  const sections: Section[] = [{ title: { name: '' }, blocks: [] }];
  for (const block of blocks) {
    const lone = block.type === 'prose' && block.lines.length === 1 ? (block.lines[0] ?? '') : '';
    const text = block.type === 'heading' ? block.text : BOLD_TITLE.exec(lone)?.[0];
    const above = sections.at(-1)?.title.name ?? '';
    const title = text === undefined ? null : readTitle(text);
    if (title) sections.push({ title: { ...title, name: title.name || above }, blocks: [] });
    else sections.at(-1)?.blocks.push(block);
  }
  return sections;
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
    const heading: Heading = { ...title, id: block.id };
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

/** Every table of a page. One that nothing names has the name `''`. */
export function readMarkdown(page: string): Table[] {
  const blocks = blocksOf(page);
  const tables = sectionsOf(blocks).flatMap(readSection);
  if (tables.length > 0) return tables;
  // A page of bare lines is a list too.
  return sectionsOf(blocks).flatMap(({ title, blocks: [block] }) =>
    block?.type === 'prose' && block.lines.length > 1 && block.lines.every((line) => line.length < 60)
      ? readList(
          title,
          block.lines.map((text) => ({ text })),
        )
      : [],
  );
}
