/** Starts and ends the built app, under either host. */
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { _electron, type BrowserContext, type ElectronApplication, type Page } from '@playwright/test';
import { CLI } from '../../build/project.js';
import { display } from './display.ts';

export const VIEWPORT = { width: 1360, height: 850 };

export interface Running {
  readonly page: Page;
  /** The process that owns the files. */
  readonly process: ChildProcess;
  readonly electron?: ElectronApplication;
  /** Closes the app as a player would, and waits until it has gone. */
  close(): Promise<void>;
  /** Ends every process of it with no warning. */
  kill(): Promise<void>;
}

export interface Launch {
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** Called with the page before it has loaded, where the host allows. */
  readonly watch: (page: Page) => void;
}

function exited(child: ChildProcess): Promise<unknown> {
  return child.exitCode === null && child.signalCode === null ? once(child, 'exit') : Promise.resolve();
}

/** `executablePath` is a packaged app, or an Electron that is to run without Playwright's own switches. */
export async function startDesktop({ args, env, watch }: Launch, executablePath?: string): Promise<Running> {
  const electron = await _electron.launch({
    executablePath,
    args: ['--disable-gpu', ...args],
    env: { ...env, ...(await display()) },
    colorScheme: null,
  });
  const child = electron.process();
  const page = await electron.firstWindow();
  watch(page);
  return {
    page,
    electron,
    process: child,
    async close() {
      await electron.evaluate(
        ({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0]?.close()),
      );
      // The main process does not exit while Playwright is attached to it.
      if (!page.isClosed()) await page.waitForEvent('close', { timeout: 60_000 });
      await electron.close();
      await exited(child);
    },
    async kill() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      // Playwright starts Electron as the leader of a process group.
      if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(child.pid), '/T', '/F']);
      else process.kill(-child.pid!, 'SIGKILL');
      await exited(child);
    },
  };
}

/** Runs the command line until it prints the browser host's address. */
export async function serve(
  args: readonly string[],
  env: Launch['env'],
  cli = CLI,
): Promise<{ child: ChildProcess; address: string }> {
  const child = spawn(process.execPath, [cli, ...args, '--browser', '--no-open'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const end = (): void => void child.kill('SIGKILL');
  process.on('exit', end);
  child.on('exit', () => process.off('exit', end));
  for await (const address of createInterface(child.stdout)) return { child, address };
  throw new Error('The browser host ended before it printed its address. Has `npm run build` been run?');
}

export async function startInBrowser({ args, env, watch }: Launch, context: BrowserContext): Promise<Running> {
  const [{ child, address }, page] = await Promise.all([serve(args, env), context.newPage()]);
  watch(page);
  await page.goto(address);
  return {
    page,
    process: child,
    async close() {
      // Leaving the page, unlike closing it through Playwright, lets it say goodbye.
      page.on('dialog', (dialog) => void dialog.accept().catch(() => {}));
      await page.goto('about:blank');
      await page.close();
      child.kill('SIGTERM');
      await exited(child);
    },
    async kill() {
      child.kill('SIGKILL');
      await Promise.all([exited(child), page.close()]);
    },
  };
}
