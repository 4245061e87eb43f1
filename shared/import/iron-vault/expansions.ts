/** A vault's own Datasworn files, where Iron Vault keeps homebrew assets, moves and oracles. */
import { messageOf } from '../../errors.ts';
import type { GameFile } from '../../pages/files.ts';
import { readPackage } from '../../systems/ironsworn/datasworn/package.ts';
import type { Rulebook } from '../../systems/ironsworn/rulebook.ts';

export interface Expansions {
  /** The files that come into play, by the ids of their packages. */
  readonly taken: ReadonlyMap<string, GameFile>;
  readonly notes: readonly string[];
}

/** Of two copies of a package, the one nearer the top of the vault is taken. */
export function expansionsOf(game: Rulebook, files: readonly GameFile[]): Expansions {
  const taken = new Map<string, GameFile>();
  const take = (file: GameFile): string => {
    if ('fault' in file) throw new Error(file.fault);
    const { id, name, ruleset } = readPackage(file.text);
    const twin = taken.get(id)?.path;
    if (ruleset !== game.id) return `${file.path} is not carried over: it is no expansion of ${game.name}.`;
    if (twin) return `${file.path} is not carried over: it is the same package as ${twin}.`;
    taken.set(id, file);
    return `${name} is in play, from ${file.path}.`;
  };
  const depth = ({ path }: GameFile): number => path.split('/').length;
  const notes = [...files]
    .sort((one, other) => depth(one) - depth(other))
    .map((file) => {
      try {
        return take(file);
      } catch (error) {
        return `${file.path} is not carried over. ${messageOf(error)}`;
      }
    });
  return { taken, notes };
}
