/** Which game a vault plays. */
import type { BundledGame } from '../../systems/ironsworn/usual.ts';
import { listOf, textOf } from '../../tables/read/fields.ts';
import { keyed, type VaultRecord } from './record.ts';

/** These are in the bundled games, or only say which of their assets to offer. */
const BUNDLED = /^(?:classic|delve|classic_delve|starforged|starforgedsupp|campaign|sf_assets\w*)$/;

/** The packages of a campaign's playset: `starforged`, `sundered_isles`. It names one by a key, or lists their ids. */
function packagesOf({ fields }: VaultRecord): string[] {
  const { key, lines } = keyed(keyed(fields.ironvault).playset);
  const named = [lines]
    .flat()
    .flatMap((line) => /^(?:@include\(|[\w*.]+:)(\w+)/.exec(textOf(line).toLowerCase())?.[1] ?? []);
  const parts = [textOf(key).toLowerCase(), ...named].flatMap((each) => each.split('__')).filter(Boolean);
  return [...new Set(parts.map((part) => part.replace(/^(?:sundered_isles|si)(?:_\w+)?$/, 'sundered_isles')))];
}

/** Only Starforged has a quests legacy, and only Ironsworn has bonds without one. */
function gameOfSheet({ fields }: VaultRecord): BundledGame | undefined {
  if ('questsprogress' in fields) return 'starforged';
  const hasItsAssets = listOf(fields.assets).some((asset) => /\bclassic\//.test(textOf(keyed(asset).id)));
  return hasItsAssets || 'bondsprogress' in fields ? 'ironsworn' : undefined;
}

/** The game that the playset names. Where it names both or neither, the characters' sheets tell. */
export function playsetOf(records: readonly VaultRecord[]): { game: BundledGame; lacking: string[] } {
  const packages = records.filter(({ kind }) => kind === 'campaign').flatMap(packagesOf);
  const isIronsworn = packages.some((id) => /^(?:classic|delve)/.test(id));
  const isStarforged = packages.some((id) => /^(?:starforged|sundered_isles)$/.test(id));
  const named = isIronsworn === isStarforged ? undefined : isIronsworn ? 'ironsworn' : 'starforged';
  const game = named ?? records.map(gameOfSheet).find(Boolean) ?? 'starforged';
  return { game, lacking: packages.filter((id) => !BUNDLED.test(id)) };
}
