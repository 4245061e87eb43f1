/** The files that a renderer may load, and the rules that it runs under: the same on the custom scheme and loopback. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import { IMAGE_ROUTE } from '#shared/pages/image-places.ts';
import type { Image } from '../storage/folder/images.ts';

export interface Resource {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Uint8Array;
}

export interface Site {
  /** The folder of the built renderer. */
  readonly root: string;
  readImage(path: string): Promise<Image | null>;
}

const DEV_SERVER = import.meta.env.SORTES_DEV_SERVER as string | undefined;

const APP_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // CodeMirror writes its own style sheet. A style cannot reach the network, since no directive allows that.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  DEV_SERVER ? `connect-src 'self' ${DEV_SERVER.replace('http', 'ws')}` : "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Even opened by itself, a campaign's SVG has no origin, runs nothing and loads nothing. */
const IMAGE_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const ASSET = /^assets\/[\w-][\w.-]*$/;

export const NOT_FOUND: Resource = { status: 404, headers: {}, body: new Uint8Array() };

function found(body: Uint8Array, type: string, policy: string, caching: string): Resource {
  const headers = {
    'Content-Type': type,
    'Content-Security-Policy': policy,
    'Cache-Control': caching,
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
    'X-DNS-Prefetch-Control': 'off',
  };
  return { status: 200, headers, body };
}

/** Whether `path` is the app's own code, which holds nothing of the player's. */
export function isAsset(path: string): boolean {
  return path.startsWith('assets/');
}

/** `path` is still percent-encoded, and has no leading slash. The empty path is the app's page. */
export async function serve(site: Site, path: string): Promise<Resource> {
  try {
    if (path.startsWith(IMAGE_ROUTE)) return await image(site, path.slice(IMAGE_ROUTE.length));
    if (DEV_SERVER) return await fromDevServer(path || 'assets/');
    if (path === '') return found(await readFile(join(site.root, 'index.html')), 'text/html', APP_POLICY, 'no-store');
    if (!ASSET.test(path)) return NOT_FOUND;
    // An asset's name holds a hash of its content.
    const type = lookup(path) ?? 'application/octet-stream';
    return found(await readFile(join(site.root, path)), type, APP_POLICY, 'max-age=31536000, immutable');
  } catch {
    return NOT_FOUND;
  }
}

async function image(site: Site, encoded: string): Promise<Resource> {
  const file = await site.readImage(decodeURIComponent(encoded.split('?', 1).join()));
  return file ? found(file.bytes, file.type, IMAGE_POLICY, 'no-cache') : NOT_FOUND;
}

async function fromDevServer(path: string): Promise<Resource> {
  const response = await fetch(`${DEV_SERVER}/${path}`);
  if (!response.ok) return NOT_FOUND;
  const type = response.headers.get('Content-Type') ?? 'application/octet-stream';
  return found(new Uint8Array(await response.arrayBuffer()), type, APP_POLICY, 'no-store');
}
