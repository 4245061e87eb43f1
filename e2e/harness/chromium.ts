import type { LaunchOptions } from '@playwright/test';
import { chromiumOnPath } from '../../build/browsers.js';

/** The browser on the PATH, else Playwright's own. It can reach nothing but this computer. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: chromiumOnPath(),
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  };
}
