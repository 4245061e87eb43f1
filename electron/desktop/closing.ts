import { dialog, powerMonitor, type BrowserWindow } from 'electron';
import type { Core, Emit } from '../host/core.ts';

/** How long a renderer may take to send what is left before the player is asked. */
const PATIENCE_MS = 4000;

const UNSENT = 'The last of your typing has not reached the disk.';

/**
 * Holds the window open until every key is on the disk, or the player has chosen to close anyway. Returns the handler
 * of `app.readyToClose`.
 */
export function guardClosing(window: BrowserWindow, core: Core, emit: Emit): (reply: { unsent: boolean }) => void {
  let heard: (unsent: boolean) => void = () => {};
  let closing = false;

  const hasUnsentText = (): Promise<boolean> =>
    new Promise((settle) => {
      if (window.webContents.isCrashed() || window.webContents.isLoading()) return settle(false);
      heard = settle;
      setTimeout(settle, PATIENCE_MS, true).unref();
      emit('closing', null);
    });

  /** Null once all is saved, else the reason why not. */
  const save = async (): Promise<string | null> => {
    const unsent = await hasUnsentText();
    try {
      await core.handlers['pages.flush']();
      return unsent ? UNSENT : null;
    } catch (error) {
      return (error as Error).message;
    }
  };

  const close = async (): Promise<void> => {
    const cause = await save();
    if (cause !== null && !(await closeAnyway(window, cause))) return;
    // Storage can only fail here over the text that the player has just agreed to leave.
    await core.storage.close().catch(() => {});
    window.destroy();
  };

  const begin = (event?: { preventDefault(): void }): void => {
    event?.preventDefault();
    if (closing) return;
    closing = true;
    void close().finally(() => (closing = false));
  };

  window.on('close', begin);
  // When the system shuts down no `close` comes. Windows sends these two, and macOS and Linux the third.
  window.on('query-session-end', () => void save());
  window.on('session-end', () => begin());
  powerMonitor.on('shutdown', begin);

  return ({ unsent }) => heard(unsent);
}

async function closeAnyway(window: BrowserWindow, cause: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Some of your writing is not saved.',
    detail: `${cause}\n\nKeep Sortes open to copy it or save it in another place.`,
    buttons: ['Keep Sortes open', 'Close anyway'],
    defaultId: 0,
    cancelId: 0,
  });
  return response === 1;
}
