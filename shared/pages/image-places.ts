import { folderOf } from './paths.ts';

const ELSEWHERE = /^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i;

/** Where both hosts serve the open campaign's images: this, relative to the app's page, then the encoded path. */
export const IMAGE_ROUTE = 'campaign/';

export const imageAddress = (path: string): string => IMAGE_ROUTE + path.split('/').map(encodeURIComponent).join('/');

/** The path that an address spells. Null for an address on the web or on another disk. */
export function localPath(address: string): string | null {
  return ELSEWHERE.test(address) ? null : decoded(address).replaceAll('\\', '/');
}

/**
 * Where in the campaign an image's address may lead, best first: from the page's own folder, from the campaign's, and
 * by its name alone in `images/`. Nowhere for an address on the web or on another disk.
 */
export function imagePlaces(address: string, page: string): string[] {
  const path = localPath(address);
  if (path === null) return [];
  const places = [`${folderOf(page)}/${path}`, path, `images/${path.slice(path.lastIndexOf('/') + 1)}`].flatMap(
    (place) => withoutDots(place) ?? [],
  );
  return [...new Set(places)];
}

/** The markdown that shows the image at `path` on `page`, in any viewer. */
export function imageMarkdown(path: string, page: string): string {
  const address = '../'.repeat(page.split('/').length - 1) + path;
  return `![](${address.replace(/[ %()<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)})`;
}

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    // A lone % is part of the name.
    return address;
  }
}

/** The path with its dots worked out, unless they lead above its top. */
export function withoutDots(path: string): string | null {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.pop() === undefined) return null;
    if (!['', '.', '..'].includes(part)) parts.push(part);
  }
  return parts.length > 0 ? parts.join('/') : null;
}
