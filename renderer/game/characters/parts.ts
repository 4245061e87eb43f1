/** What the parts of a sheet come to together. */
import type { Owner } from '#shared/pages/directory.ts';
import type { SheetPart } from '../../core/feature.ts';
import type { MenuItem } from '../../ui/stage.svelte.ts';

type Parts = readonly SheetPart[];

export function hasSheet(parts: Parts, owner: Owner | null): boolean {
  return parts.some((part) => part.holds(owner));
}

export function additions(
  parts: Parts,
  owner: Owner | null,
  sort: 'additions' | 'moreAdditions' = 'additions',
): MenuItem[] {
  const all = parts.flatMap((part) => Object.entries(part[sort] ?? {}));
  return all.map(([noun, add]) => ({
    title: `Add ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`,
    run: () => add(owner),
  }));
}

/** What a sheet can hold: `skill, stat or track`. */
export function contentsOf(parts: Parts): string {
  const nouns = parts.flatMap((part) => Object.keys(part.additions));
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(nouns);
}

export function itemsOf(parts: Parts, sort: 'views' | 'acts', owner: Owner): MenuItem[] {
  return parts.flatMap((part) => part[sort]?.(owner) ?? []);
}
