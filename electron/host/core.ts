import type { Events, Handlers, StorageRequests } from '#shared/api.ts';
import type { TransferRequests } from '#shared/transfer-api.ts';
import { defaultHome, libraryIn } from '../storage/app-folder/home.ts';
import { openStorage, type Storage } from '../storage/index.ts';
import { openTransfer } from '../transfer/index.ts';

export type Emit = (name: keyof Events, event: Events[keyof Events]) => void;

/** What is the same behind the desktop window and a browser tab. */
export interface Core {
  readonly storage: Storage;
  readonly handlers: Handlers<StorageRequests & TransferRequests>;
}

export function openCore(documents: string, emit: Emit, printToPdf?: (html: string) => Promise<Uint8Array>): Core {
  const home = defaultHome();
  const storage = openStorage({ home, documents, emit });
  // Node waits for its file threads before it exits, and a download may never end.
  process.once('exit', () => storage.downloads.isReading && process.kill(process.pid, 'SIGKILL'));
  return {
    storage,
    handlers: { ...storage.handlers, ...openTransfer({ storage, library: libraryIn(home), emit, printToPdf }) },
  };
}
