/** The way in to the games, which only a campaign that plays one takes. */
import type { Game } from '../../engine/game.ts';
import { messageOf } from '../../errors.ts';
import type { GameFile } from '../../pages/files.ts';
import { bundledPackage } from './datasworn/bundled.ts';
import { readPackage, type Package } from './datasworn/package.ts';
import { readRulebook } from './datasworn/read.ts';
import type { Rulebook } from './rulebook.ts';

export interface Loaded {
  /** Absent if nothing could be read. */
  readonly rulebook?: Rulebook;
  /** Each file that could not be read, as a game that has only its problem. */
  readonly unread: readonly Game[];
}

/** A player's file takes the place of the bundled package with its id, and an expansion brings in its ruleset. */
export async function loadRulebook(bundled: readonly string[], files: readonly GameFile[]): Promise<Loaded> {
  const own = new Map<string, Package>();
  const unread: Game[] = [];
  for (const file of files) {
    try {
      if ('fault' in file) throw new Error(file.fault);
      const read = readPackage(file.text);
      if (own.has(read.id))
        throw new Error(`Another file in games/ is the package “${read.id}” too. Keep one of them.`);
      own.set(read.id, read);
    } catch (error) {
      const problems = [{ line: 1, message: messageOf(error) }];
      unread.push({ name: file.path, path: file.path, sheet: [], world: [], moves: [], charts: [], problems });
    }
  }
  const rulesets = bundled.length > 0 ? [] : [...own.values()].flatMap(({ ruleset }) => ruleset ?? []);
  const ids = [...new Set([...bundled, ...rulesets, ...own.keys()])];
  const found = await Promise.all(ids.map(async (id) => own.get(id) ?? (await bundledPackage(id)) ?? []));
  const packages = found.flat().sort((a, b) => Number(a.ruleset !== undefined) - Number(b.ruleset !== undefined));
  return { unread, rulebook: packages.length > 0 ? readRulebook(packages) : undefined };
}
