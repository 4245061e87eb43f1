/** Where in its page each block of a printed entry came from. */
import { readLayout } from '#shared/markdown/layout.ts';

export interface Block {
  readonly words: string;
  /** Its line, where that is known. */
  readonly line?: number;
}

/** How many lines that print nothing, such as hidden marks, may lie between two blocks. */
const FURTHEST = 400;

/**
 * The line of each block, counted from 1: the next line that holds its first few words. Printing changes a line's
 * signs and links, but keeps its words. A block that cannot be found takes the line of the one before.
 */
export function sourceLines(text: string, blocks: readonly Block[]): number[] {
  const lines = text.toLowerCase().split('\n');
  let next = text.slice(0, readLayout(text).bodyFrom).split('\n').length - 1;
  let last = next + 1;
  return blocks.map(({ words, line }) => {
    const [opening = ''] = words.trim().toLowerCase().split('\n', 1);
    const first =
      opening
        .slice(0, 80)
        .match(/[\p{L}\p{N}]+/gu)
        ?.slice(0, 5) ?? [];
    const holds = (each: string): boolean => first.length > 0 && first.every((word) => each.includes(word));
    const found = line ?? next + 1 + lines.slice(next, next + FURTHEST).findIndex(holds);
    if (found > next) last = next = found;
    return last;
  });
}
