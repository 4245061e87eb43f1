/**
 * The app's page preloads its code as a plain script, so that Chromium uses the compiled code that it has stored. A
 * browser that has not been here has none, and without that line it compiles on another thread, which is sooner.
 */
import type { Resource } from '../host/site.ts';

const COOKIE = 'sortes-has-been-here=1';
const A_YEAR = 365 * 24 * 60 * 60;
const AS_PLAIN_SCRIPT = /<link rel="preload" as="script"[^>]*>/g;

/** The app's page as it suits the browser that sent these cookies. */
export function suitedTo(cookies: string | undefined, page: Resource): Resource {
  const headers = { ...page.headers, 'Set-Cookie': `${COOKIE}; Max-Age=${A_YEAR}; Path=/; HttpOnly; SameSite=Strict` };
  if (cookies?.includes(COOKIE)) return { ...page, headers };
  return { ...page, headers, body: Buffer.from(Buffer.from(page.body).toString().replace(AS_PLAIN_SCRIPT, '')) };
}
