/** Who is in the party, and in what order. It is how the player likes to see them, so it is a setting and no mark. */
import * as z from 'zod/mini';
import type { Directory, Owner } from '../../pages/directory.ts';
import type { SettingsSection } from '../../pages/settings.ts';

export interface PartySettings {
  /** Each is a `[[link]]`, so that it follows a rename. */
  readonly order: readonly string[];
  /** Those who have a sheet, but are not with the party. */
  readonly away: readonly string[];
}

/** One name, names with commas between, or a list. YAML reads a link with no quotes as a list in a list. */
const names = z.pipe(
  z.transform((typed) => (typeof typed === 'string' ? typed.split(',') : Array.isArray(typed) ? typed.flat(2) : typed)),
  z.array(z.string()),
);

export const partySettings: SettingsSection<PartySettings> = {
  key: 'party',
  defaults: { order: [], away: [] },
  schema: { order: names, away: names },
  mayBeNote: true,
};

export const linksTo = (owners: readonly Owner[]): string[] => owners.map(({ link }) => `[[${link}]]`);

export function ownersNamed(typed: readonly string[], directory: Directory): Owner[] {
  return [...new Set(typed.flatMap((each) => directory.owner(each.trim().replace(/^\[\[|\]\]$/g, '')) ?? []))];
}

/** Those whom `order` names, and after them each other living character who has a sheet and is not away. */
export function partyOf(
  { order, away }: PartySettings,
  directory: Directory,
  isLiving: (owner: Owner) => boolean,
  hasSheet: (owner: Owner) => boolean,
): Owner[] {
  const gone = new Set(ownersNamed(away, directory));
  const all = new Set([...ownersNamed(order, directory), ...directory.ofKind('character').filter(hasSheet)]);
  return [...all].filter((owner) => isLiving(owner) && !gone.has(owner));
}
