import { printMark, scanPage, kindOf } from '#shared/game/marks.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { bequestsOf } from './bequest.ts';

/** A character's page for another campaign: its own words, with the present sheet in place of the starting marks. */
export function carriedPage(
  text: string,
  play: Parameters<typeof bequestsOf>[0],
  owner: Owner,
  stamp: () => string,
): string {
  const starting = scanPage(text).marks.filter(({ mark, columns }) => !columns && kindOf(mark).fold);
  const dropped = new Set(starting.map(({ line }) => line));
  const kept = text
    .split('\n')
    .filter((line, above) => !dropped.has(above + 1) && !(dropped.has(above) && line.trim() === ''));
  const sheet = bequestsOf(play, owner, true)
    .flatMap(({ marks }) => marks)
    .map((mark) => printMark({ ...mark, owner: owner.link, stamp: stamp() }));
  return `${[kept.join('\n').trimEnd(), ...sheet].filter(Boolean).join('\n\n')}\n`;
}
