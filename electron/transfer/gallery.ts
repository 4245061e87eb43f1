import { extname } from 'node:path';
import type { ExportContext } from '#shared/export/source.ts';
import type { Format } from '#shared/export/options.ts';
import { fileName, pathHref, WEB_ADDRESS } from '#shared/markdown/addresses.ts';
import { imagePlaces } from '#shared/pages/image-places.ts';
import { safeFileName } from '#shared/pages/names.ts';
import { freePath, pathKey } from '../storage/disk/path-rules.ts';
import type { Image } from '../storage/folder/images.ts';
import type { CampaignReader } from '../storage/read.ts';

export type Found = ReturnType<ExportContext['image']>;

const MISSING = 'it is not in the campaign, or is larger than 50 MB';

/** Whatever lets an SVG act or fetch when it is opened by itself, and the escapes that could hide such a thing. */
const ACTIVE_SVG =
  /<(?:[\w.-]+:)?(?:script|foreignObject|iframe|embed|object|handler|link|meta|form)\b|<!ENTITY|<\?xml-stylesheet|\son\w+\s*=|javascript:|@import|attributeName\s*=\s*["'](?:\w+:)?(?:href|on)|(?:href|src)\s*=\s*["'](?!#|data:image\/(?:png|jpe?g|gif|webp)[;,])|url\(\s*(?!["']?(?:#|data:))|\0/i;

/** The pictures of one export. It remembers where each goes, and reads it again when it is wanted. */
export class Gallery {
  readonly #campaign: CampaignReader;
  readonly #format: Format;
  readonly #folder: string | null;
  readonly #found = new Map<string, Found>();
  /** Each picture's path in the export and in the campaign, by the first in `pathKey` form. */
  readonly #placed = new Map<string, { path: string; source: string }>();
  /** The pictures that were made for this export, by their paths in it. */
  readonly #drawn = new Map<string, Image>();

  /** With no `folder` to put them in, pictures keep their paths in the campaign. */
  constructor(campaign: CampaignReader, format: Format, folder: string | null) {
    this.#campaign = campaign;
    this.#format = format;
    this.#folder = folder;
  }

  get paths(): string[] {
    return [...this.#placed.values()].map(({ path }) => path);
  }

  /** With `isNameless` its copy is numbered, in markdown too. */
  place(page: string, address: string, isNameless = false): Found {
    if (WEB_ADDRESS.test(address)) return this.#format === 'md' ? { href: address } : { fault: 'it is on the web' };
    for (const source of imagePlaces(address, page)) {
      const found = this.#found.get(source) ?? this.#admit(source, isNameless);
      if (!found) continue;
      this.#found.set(source, found);
      return found;
    }
    return { fault: MISSING };
  }

  /** Takes a picture that was made for this export. */
  keep(name: string, svg: string): Found {
    if (this.#folder === null) return { fault: 'its picture needs a folder beside the markdown' };
    const path = this.#freePath(`${safeFileName(name)}.svg`);
    this.#placed.set(pathKey(path), { path, source: '' });
    this.#drawn.set(path, { type: 'image/svg+xml', bytes: Buffer.from(svg) });
    return { href: pathHref(path) };
  }

  /** An image of the campaign, to be drawn into another picture. Throws why it cannot be. */
  fetch(source: string): Image {
    const image = this.#campaign.image(source);
    const fault = image ? this.#faultOf(image) : MISSING;
    if (!image || fault) throw new Error(fault);
    return image;
  }

  /** The picture at a path that `place` gave out. */
  read(path: string): Image | null {
    const placed = this.#placed.get(pathKey(path));
    return placed ? (this.#drawn.get(placed.path) ?? this.#campaign.image(placed.source)) : null;
  }

  #admit(source: string, isNameless: boolean): Found | null {
    const image = this.#campaign.image(source);
    if (!image) return null;
    const fault = this.#faultOf(image);
    if (fault) return { fault };
    const path = this.#folder === null ? source : this.#freePath(source, isNameless);
    this.#placed.set(pathKey(path), { path, source });
    return { href: pathHref(path) };
  }

  #faultOf({ type, bytes }: Image): string | undefined {
    if (type === 'image/svg+xml' && ACTIVE_SVG.test(Buffer.from(bytes).toString())) {
      return 'it holds script or loads other files';
    }
    return this.#format === 'epub' && /avif|bmp/.test(type) ? 'an EPUB cannot hold that type' : undefined;
  }

  #freePath(source: string, isNameless = false): string {
    const extension = extname(source);
    const name =
      this.#format === 'md' && !isNameless
        ? safeFileName(fileName(source).slice(0, -extension.length))
        : this.#placed.size + 1;
    return freePath(`${this.#folder}/${name}${extension.toLowerCase()}`, (path) => this.#placed.has(pathKey(path)));
  }
}
