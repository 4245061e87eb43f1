import type { FoundMark } from '../game/marks.ts';
import type { PublicPage } from './survey.ts';

const bare = (sentence: string): string => sentence.trim().replace(/\.$/, '');

/** A page without the Facts that say only what a line of its prose says, as those of a setting's truths do. */
export function withoutRetoldFacts({ body, marks }: PublicPage): PublicPage {
  const lines = body.split('\n');
  const told = new Set(lines.map(bare));
  const isRetold = ({ mark }: FoundMark): boolean =>
    mark.kind === 'fact' && mark.sort === 'Fact' && !mark.owner && mark.value === 1 && told.has(bare(mark.name));
  // The other marks are found by their lines, which must not move.
  for (const { line } of marks.filter(isRetold)) lines[line - 1] = '';
  return { body: lines.join('\n'), marks: marks.filter((found) => !isRetold(found)) };
}
