import { afterAll, vi } from 'vitest';

// Test files share their modules. An import that is cut off by the end of one file would fail in all that follow it.
afterAll(() => vi.dynamicImportSettled());
