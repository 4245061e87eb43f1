import { IMAGE_FILE } from '../markdown/addresses.ts';
import { entryOf } from './settings.ts';

/** The keys of front matter that name an image: a character's, and the campaign's. */
export const PORTRAIT = 'portrait';
export const COVER = 'cover';

/** The image's path in the campaign. It may be typed as a path from the page, with either slash, a bare name or a `[[link]]`. */
export function imageNamed(frontMatter: Readonly<Record<string, unknown>>, name: string): string | null {
  const typed = Object.entries(frontMatter).find(([key]) => key.toLowerCase() === name)?.[1];
  const [value] = [typed].flat(3);
  if (typeof value !== 'string' || !value.trim()) return null;
  const path = value
    .replace(/^!?\[\[|(?:\|.*)?\]\]$/g, '')
    .replaceAll('\\', '/')
    .replace(/^(\.{0,2}\/)+/, '');
  return path.includes('/') ? path : `images/${path}`;
}

/** Words that name no image, such as `cover: a red book`, are the player's own note. */
export function coverNamed(frontMatter: Readonly<Record<string, unknown>>): string | null {
  const path = imageNamed(frontMatter, COVER);
  return path && IMAGE_FILE.test(path) ? path : null;
}

/** What is wrong with a cover that is written as a file or an embed, but is no image. */
export function coverFault(frontMatter: Readonly<Record<string, unknown>>): string | undefined {
  const given = String(entryOf(frontMatter, COVER)).trim();
  if (coverNamed(frontMatter) || !/^!\[\[|^(?:\.?\/)?images[/\\]|[^\s.]\.(?:[a-z]{3,4}|[A-Z]{3})(?:\]\])?$/.test(given))
    return undefined;
  return `The cover “${given}” is not used. Name a PNG, JPEG, GIF, WebP, AVIF, SVG or BMP file, with its ending.`;
}
