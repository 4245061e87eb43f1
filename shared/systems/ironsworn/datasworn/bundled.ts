/** The games that come with the app. The build leaves only their open content in: see build/open-content.js. */
import { readPackage, type Package } from './package.ts';

const FILES: Readonly<Record<string, () => Promise<{ default: string }>>> = {
  classic: () => import('@datasworn/ironsworn-classic/json/classic.json?raw'),
  delve: () => import('@datasworn/ironsworn-classic-delve/json/delve.json?raw'),
  starforged: () => import('@datasworn/starforged/json/starforged.json?raw'),
};

/** Datasworn's slips of the keyboard, with what the books say. */
const SLIPS = [
  ['challecustomnge', 'challenge'],
  ['recover contents', 'recover moves'],
  ['formidable=2 box;', 'formidable=2 ticks;'],
  [' _spirit', ' -spirit'],
  [' _momentum', ' -momentum'],
] as const;

export async function bundledPackage(id: string): Promise<Package | undefined> {
  const file = Object.hasOwn(FILES, id) ? await FILES[id]?.() : undefined;
  return file && readPackage(SLIPS.reduce((json, [slip, meant]) => json.replaceAll(slip, meant), file.default));
}
