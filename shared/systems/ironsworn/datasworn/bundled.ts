/** The games that come with the app. The build leaves only their open content in: see build/open-content.js. */
import { readPackage, type Package } from './package.ts';

const FILES: Readonly<Record<string, () => Promise<{ default: string }>>> = {
  classic: () => import('@datasworn/ironsworn-classic/json/classic.json?raw'),
  delve: () => import('@datasworn/ironsworn-classic-delve/json/delve.json?raw'),
  starforged: () => import('@datasworn/starforged/json/starforged.json?raw'),
};

export async function bundledPackage(id: string): Promise<Package | undefined> {
  const file = Object.hasOwn(FILES, id) ? await FILES[id]?.() : undefined;
  return file && readPackage(file.default);
}
