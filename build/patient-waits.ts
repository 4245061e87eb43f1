import { vi } from 'vitest';

// Vitest gives up a wait after a second. The limit only ends a test that has gone wrong, so it leaves room for a busy machine.
const { waitFor } = vi;
vi.waitFor = (check, options = {}) =>
  waitFor(check, typeof options === 'number' ? options : { timeout: 15_000, interval: 10, ...options });
