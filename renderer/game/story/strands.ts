import fuzzysort from 'fuzzysort';
import type { Strand } from '#shared/game/story.ts';
import type { State } from '#shared/game/systems.ts';
import { unlink } from '#shared/markdown/links.ts';
import { isOwner, type Directory } from '#shared/pages/directory.ts';
import { kindLabel } from '../../ui/page-kinds.ts';

export interface NamedStrand {
  readonly name: string;
  readonly note: string;
  readonly strand: Strand;
}

const MOST_OFFERED = 8;

/** All that the story can be narrowed to, with the open threads first. */
export function strandsOf({ threads }: State, directory: Directory): NamedStrand[] {
  const latestFirst = [...threads].reverse().sort(([, a], [, b]) => +(b.status === 'Open') - +(a.status === 'Open'));
  return [
    ...latestFirst.map(([thread, { name, status }]) => ({
      name: unlink(name),
      note: `${status} thread`,
      strand: { thread },
    })),
    ...directory.pages.filter(isOwner).map((page) => ({ name: page.name, note: kindLabel(page), strand: { page } })),
  ];
}

export function strandsLike(typed: string, all: readonly NamedStrand[]): NamedStrand[] {
  if (!typed.trim()) return [];
  return fuzzysort.go(typed, all, { key: 'name', limit: MOST_OFFERED }).map(({ obj }) => obj);
}

export const keyOfStrand = (strand: Strand): string => ('page' in strand ? strand.page.path : strand.thread);
