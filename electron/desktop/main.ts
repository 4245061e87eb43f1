/** The desktop host's entry: one instance, one window. */
import { join, resolve } from 'node:path';
import { app, dialog, ipcMain, nativeTheme, shell, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import * as z from 'zod/mini';
import type { Handlers, Requests } from '#shared/api.ts';
import { answer } from '../host/answer.ts';
import { openCore, type Emit } from '../host/core.ts';
import { documentsFolder } from '../host/documents.ts';
import { webAddress } from '../host/links.ts';
import { defaultHome } from '../storage/app-folder/home.ts';
import { guardClosing } from './closing.ts';
import { APP_PAGE, confine, prepareSession } from './confinement.ts';
import { offerContextMenu } from './context-menu.ts';
import { NativeMenu } from './menu.ts';
import { printToPdf } from './pdf.ts';
import { pickPaths } from './picker.ts';
import { Spelling } from './spelling.ts';
import { openWindow } from './window.ts';

/** The campaign named on the command line. Unpackaged, the first plain argument is the app itself. */
function namedFolder(): string | null {
  const plain = process.argv.slice(1).filter((argument) => !argument.startsWith('-'));
  const folder = plain[process.defaultApp ? 1 : 0];
  return folder ? resolve(folder) : null;
}

/** The tar.gz's launcher asks for the browser. An AppImage's own launcher turns the sandbox off where it would be refused. */
function isRefusedSandbox(): boolean {
  const has = (name: string): boolean => app.commandLine.hasSwitch(name);
  return has('no-sandbox') && (has('browser') || (process.env.APPIMAGE !== undefined && app.isPackaged));
}

async function run(named: string | null, documents: string): Promise<void> {
  let window: BrowserWindow | null = null;
  const emit: Emit = (name, event) => {
    if (window && !window.isDestroyed()) window.webContents.send('event', name, event);
  };
  const core = openCore(documents, emit, printToPdf);
  await app.whenReady();
  const { storage } = core;
  prepareSession({ root: join(__dirname, '../renderer'), readImage: (path) => storage.readImage(path) });
  nativeTheme.themeSource = storage.start().preferences.theme;

  const main = (window = openWindow());
  const spelling = new Spelling();
  const readyToClose = guardClosing(main, storage, emit);
  const choose = (id: string): void => {
    // A file picker and the clipboard need a recent gesture in the page, and a menu's click does not count as one.
    const send = (): void => emit('command', { id });
    main.webContents.executeJavaScript('', true).then(send, send);
  };
  const menu = new NativeMenu(choose);
  offerContextMenu(main, spelling);

  const handlers: Handlers<Requests> = {
    ...core.handlers,
    'app.start': () => {
      const start = storage.start();
      return { ...start, host: 'desktop', readOnly: false, folder: named ?? start.folder };
    },
    'campaign.open': (request) => {
      // After a crash the window comes back on the campaign last open, not the one that it started with.
      named = null;
      return core.handlers['campaign.open'](request);
    },
    'preferences.set': (changes) => {
      if (changes.theme) nativeTheme.themeSource = changes.theme;
      return core.handlers['preferences.set'](changes);
    },
    'path.pick': pickPaths(main, storage.start().home),
    'menu.set': ({ commands }) => menu.set(commands),
    'menu.enable': ({ enabled }) => menu.enable(enabled),
    'link.open': ({ url }) => shell.openExternal(webAddress(url)),
    'page.reveal': ({ path }) => shell.showItemInFolder(storage.resolve(path)),
    'spelling.know': ({ words }) => spelling.know(words),
    'app.readyToClose': readyToClose,
  };

  const checkSender = ({ sender, senderFrame }: IpcMainInvokeEvent): void => {
    if (sender !== main.webContents || senderFrame?.parent !== null || !senderFrame.url.startsWith(APP_PAGE)) {
      throw new Error('Only the app’s own page may ask.');
    }
  };
  ipcMain.handle('call', (sent, name: unknown, param: unknown) => {
    checkSender(sent);
    return answer(handlers, name, param);
  });
  ipcMain.handle('misspelt', (sent, words: unknown) => {
    checkSender(sent);
    return spelling.misspelt(z.parse(z.array(z.string()), words));
  });

  app.on('second-instance', (_event, _argv, _directory, data) => {
    if (main.isDestroyed()) return;
    if (main.isMinimized()) main.restore();
    main.focus();
    const request = z.safeParse(z.object({ folder: z.string() }), data);
    if (request.success) emit('open.folder', request.data);
  });
  main.on('closed', () => app.quit());
  void main.loadURL(APP_PAGE).catch(() => {
    // A load is also cut short by closing the window, and a crash is handled where the window is made.
  });
}

// The lock belongs to this folder, so a copy with another SORTES_HOME is another app.
app.setPath('userData', join(defaultHome(), 'chromium'));
const folder = namedFolder();
if (app.requestSingleInstanceLock({ folder })) {
  confine();
  const documents = documentsFolder(() => app.getPath('documents'));
  const running = isRefusedSandbox()
    ? import('./fallback.ts').then(({ serveBrowser }) => serveBrowser(folder, documents))
    : run(folder, documents);
  running.catch((error: Error) => {
    dialog.showErrorBox('Sortes could not start', error.message);
    app.exit(1);
  });
} else app.exit(0);
