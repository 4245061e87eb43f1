import type { Events, Handlers, StorageRequests } from '#shared/api.ts';
import type { TransferRequests } from '#shared/export/requests.ts';
import { defaultHome } from '../storage/home.ts';
import { openStorage } from '../storage/index.ts';
import { openTransfer } from '../transfer/index.ts';

export type Emit = <Name extends keyof Events>(name: Name, event: Events[Name]) => void;

/** What is the same behind the desktop window and a browser tab. */
export interface Core {
  readonly storage: ReturnType<typeof openStorage>;
  readonly handlers: Handlers<StorageRequests & TransferRequests>;
}

export function openCore(documents: string, emit: Emit, printToPdf?: (html: string) => Promise<Uint8Array>): Core {
  const storage = openStorage({ home: defaultHome(), documents, emit });
  return { storage, handlers: { ...storage.handlers, ...openTransfer({ storage, emit, printToPdf }) } };
}
