import type { Owner } from '../pages/directory.ts';
import { nameKey } from '../pages/names.ts';

/** What a Fact, skill, track or clock is known by: its owner and its name. */
export function ownedKey(owner: Owner | null, name: string): string {
  return `${owner?.path ?? ''}\n${nameKey(name)}`;
}

export function sameOwner(one: Owner | null, other: Owner | null): boolean {
  return one?.path === other?.path;
}
