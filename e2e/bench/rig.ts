import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { chromiumOptions } from '../harness/chromium.ts';
import { serve, VIEWPORT } from '../harness/hosts.ts';
import { Sortes } from '../harness/sortes.ts';
import { makeCampaign, SIZES, writePages, type Size } from './campaigns.ts';
import { serveRivals } from './rivals.ts';
import { installStopwatch, openingTimes, type Sight } from './stopwatch.ts';

const EDITOR: Sight = { selector: '.cm-content:focus', text: '.' };
const LEDGER: Sight = { selector: 'aside[aria-busy=false]' };
const WIKI_EDITOR: Sight = { selector: 'iframe.tc-edit-texteditor' };

export type Subject = Size | 'floor' | 'floor X' | 'TiddlyWiki';

export interface Opened {
  readonly page: Page;
  /** Resolves to the times of an editable entry and, for Sortes, a whole ledger. */
  times(): Promise<number[]>;
  /** The process that owns the files. */
  readonly pid?: number;
  close(): Promise<void>;
}

/** The campaigns, and the rivals of a run, and every figure that it has taken. */
export class Rig {
  readonly samples = new Map<string, number[]>();
  /** Lends its temporary folder, its environment and its Electron. */
  readonly computer = new Sortes('desktop');
  readonly campaigns = {} as Record<Size, Omit<ReturnType<typeof makeCampaign>, 'pages'>>;
  chromiumVersion = '';
  #rivals!: Awaited<ReturnType<typeof serveRivals>>;

  constructor(readonly seed: number) {}

  static async build(seed: number): Promise<Rig> {
    const rig = new Rig(seed);
    for (const size of ['S', 'XL', 'XN', 'SL', 'SXL'] as const) rig.make(size);
    rig.#rivals = await serveRivals(rig.computer.root, rig.make('L'), rig.make('X'));
    return rig;
  }

  /** Writes a campaign afresh, without whatever has been played in it. */
  make(size: Size) {
    const { pages, ...about } = makeCampaign(size, this.seed);
    this.campaigns[size] = about;
    rmSync(this.folder(size), { recursive: true, force: true });
    writePages(this.folder(size), pages);
    return pages;
  }

  folder(size: Size): string {
    return join(this.computer.root, size);
  }

  note(name: string, ...values: number[]): void {
    this.samples.set(name, [...(this.samples.get(name) ?? []), ...values]);
  }

  /** A Chromium whose profile is on disk, as a player's is, and has nothing cached. */
  async profile(): Promise<BrowserContext> {
    const folder = mkdtempSync(join(this.computer.root, 'profile-'));
    const profile = await chromium.launchPersistentContext(folder, { ...chromiumOptions(), viewport: VIEWPORT });
    this.chromiumVersion = profile.browser()!.version();
    await rest(profile.pages()[0]!);
    return profile;
  }

  /** Navigates to a subject. Sortes gets a host that has just started, and so has read nothing yet. */
  async open(subject: Subject, profile: BrowserContext): Promise<Opened> {
    const host = subject in SIZES ? await serve([this.folder(subject as Size)], this.computer.env) : null;
    const rival = { floor: '?L.md', 'floor X': '?X.md', TiddlyWiki: 'wiki.html' }[subject as string];
    const page = await profile.newPage();
    await page.addInitScript(
      installStopwatch,
      host ? [EDITOR, LEDGER] : [subject === 'TiddlyWiki' ? WIKI_EDITOR : EDITOR],
    );
    // The new tab's own process has started before the clock does.
    await page.waitForTimeout(500);
    await page.goto(host?.address ?? this.#rivals.address + rival, { waitUntil: 'commit' });
    return {
      page,
      pid: host?.child.pid,
      times: () => openingTimes(page),
      async close() {
        await page.close();
        if (host?.child.kill()) await once(host.child, 'exit');
      },
    };
  }

  /** Starts the Electron window, and gives the time from its launch to an editable entry. */
  async openWindow(size: Size): Promise<{ page: Page; took: number }> {
    const start = performance.now();
    const page = await this.computer.launch(this.folder(size));
    await page.waitForSelector(EDITOR.selector);
    const took = performance.now() - start;
    await page.waitForSelector(LEDGER.selector, { timeout: 120_000 });
    await page.evaluate(installStopwatch, []);
    return { page, took };
  }

  /** Megabytes that the renderer process of the only open page has resident, after collecting garbage. Linux only. */
  async rendererMemory(page: Page): Promise<number> {
    await (await page.context().newCDPSession(page)).send('HeapProfiler.collectGarbage');
    const { processInfo } = await (
      await page.context().browser()!.newBrowserCDPSession()
    ).send('SystemInfo.getProcessInfo');
    const sizes = processInfo
      .filter(({ type }) => type === 'renderer')
      .map(({ id }) => kilobytes(`/proc/${id}/status`, 'VmRSS'));
    return Math.max(...sizes) / 1024;
  }

  async dispose(): Promise<void> {
    await this.#rivals.close();
    await this.computer.dispose();
  }
}

function kilobytes(file: string, field: string): number {
  if (process.platform !== 'linux') return NaN;
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(file, 'utf8'))?.[1]);
}

/** Waits until a page has gone a whole second with next to no work, so that one measure does not pay for the last. */
export async function rest(page: Page): Promise<void> {
  while ((await busyFor(page, 1000)) > 15);
}

/** Milliseconds of work that the page's main thread does in the next `span`. */
export async function busyFor(page: Page, span: number): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  const before = await busy();
  await new Promise((resume) => setTimeout(resume, span));
  const after = await busy();
  await session.detach();
  return (after - before) * 1000;
}
