import { LINK } from '../../markdown/links.ts';
import type { Place } from '../../marks/kind.ts';
import type { Directory, Page } from '../../pages/directory.ts';
import { nameKey } from '../../pages/names.ts';
import type { MapLog } from './state.ts';

export interface Pin {
  /** What it is known by: its page's path, or its words. */
  readonly key: string;
  /** As its mark has it. */
  readonly name: string;
  readonly at: string;
  /** The first page that it links to. */
  readonly page?: Page;
  readonly place: Place;
}

export function pinNamed(name: string, directory: Directory): Pick<Pin, 'key' | 'page'> {
  const [before, link, after, another] = name.split(LINK);
  const page = link === undefined ? undefined : directory.find(link);
  return { key: page && !before && !after && another === undefined ? page.path : nameKey(name), page };
}

/** The pins that stand after these marks, by their keys. */
export function pinsOf(log: readonly MapLog[], directory: Directory): Map<string, Pin> {
  const pins = new Map<string, Pin>();
  for (const { mark, place } of log) {
    if (mark.kind !== 'pin') continue;
    const named = pinNamed(mark.name, directory);
    if (mark.at) pins.set(named.key, { ...named, name: mark.name, at: mark.at, place });
    else pins.delete(named.key);
  }
  return pins;
}
