/** A book's maps, as they stand at the end of its last entry. */
import type { Ledger } from '../game/ledger.ts';
import type { Page } from '../pages/directory.ts';
import { Geometry, type Size } from '../systems/maps/rules/geometry.ts';
import type { MapSettings } from '../systems/maps/rules/settings.ts';
import { cellName, type Point } from '../systems/maps/rules/spots.ts';
import { reachedPart, sceneOf } from '../systems/maps/scene.ts';
import { standInFor } from '../systems/maps/stand-in.ts';
import { logOf } from '../systems/maps/state.ts';
import { escapeMarkdown } from './inline.ts';
import { mapPicture } from './map-picture.ts';
import type { StoryNames } from './story-names.ts';

export interface MapImage extends Size {
  /** As a `data:` address. With `keeps`, every other pixel is blanked. Throws the cause if that cannot be done. */
  address(keeps?: (pixel: Point) => boolean): Promise<string>;
}

/** What the machine does for a book's maps. */
export interface MapPrinter {
  /** Throws the cause if the image cannot be had. */
  image(path: string): Promise<MapImage>;
  /** Where the export keeps a picture that was drawn for it, or why it cannot. */
  keep(name: string, svg: string): { readonly href: string } | { readonly fault: string };
}

/** A map that is all veiled is left out, with its name. `note` hears of whatever else is. */
export async function printMaps(
  ledger: Pick<Ledger, 'directory' | 'latest' | 'summary'>,
  names: StoryNames,
  level: number,
  printer: MapPrinter,
  note: (words: string) => void,
): Promise<string> {
  async function draw(page: Page, settings: MapSettings): Promise<string[]> {
    const leftOut = (error: Error): undefined => void note(`${page.path}: its image is left out, as ${error.message}.`);
    const image = settings.image ? await printer.image(settings.image).catch(leftOut) : undefined;
    const log = logOf(ledger.latest(), page.path);
    const geometry = new Geometry(settings, settings.image ? (image ?? standInFor(settings, log)) : undefined);
    const whole = sceneOf(log, settings, geometry, ledger.directory);
    // The veil of an image with no grid is measured by the image.
    const scene = settings.veil && !settings.grid && !image ? reachedPart(whole) : whole;
    const { seen } = scene;
    if (seen?.size === 0) return [];
    const isKnown = (pixel: Point): boolean => {
      const cell = geometry.cellAt(pixel);
      return cell !== null && seen !== null && seen.has(cellName(cell));
    };
    const address = await image?.address(seen ? isKnown : undefined).catch(leftOut);
    const title = names.unlink(page.name);
    const kept = printer.keep(
      title,
      mapPicture(scene, address, (name) => names.unlink(name)),
    );
    if ('fault' in kept) return (note(`${page.path} is left out, as ${kept.fault}.`), []);
    const name = escapeMarkdown(title);
    return [`${'#'.repeat(level + 1)} ${name}`, `![${name}](${kept.href})`];
  }

  const blocks: string[] = [];
  for (const page of ledger.directory.ofKind('map')) {
    const settings = ledger.summary(page.path)?.map;
    if (settings) blocks.push(...(await draw(page, settings)));
  }
  return blocks.join('\n\n') || 'No map is shown in this copy.';
}
