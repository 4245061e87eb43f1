/** Times what a player waits for from inside the page, so that the driver's own delays are left out. */
import type { Frame, Page } from '@playwright/test';

/** Something on screen: an element, with these words in it if any are given. */
export interface Sight {
  readonly selector: string;
  readonly text?: string;
}

interface Stopwatch {
  /** When each key or click came, and when the frame after it had been painted. */
  readonly inputs: { at: number; painted?: number }[];
  /** Resolves to the time at which the first frame with all of `sights` had been painted. */
  until(sights: readonly Sight[]): Promise<number>;
  awaited?: Promise<number[]>;
}

declare const stopwatch: Stopwatch;

/** Runs in every frame before its own scripts. From the start it looks out for each of `opening`. */
export function installStopwatch(opening: readonly Sight[]): void {
  const afterFrame = (act: () => void) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = act;
    requestAnimationFrame(() => port2.postMessage(null));
  };
  const isSeen = ({ selector, text = '' }: Sight) =>
    [...document.querySelectorAll(selector)].some((each) => !text || each.textContent!.includes(text));
  const watch: Stopwatch = {
    inputs: [],
    until: (sights) =>
      new Promise((resolve) => {
        // Looking on every frame would keep the frames coming, and so make the one that matters wait its turn.
        const watcher = new MutationObserver(() => {
          if (!sights.every(isSeen)) return;
          watcher.disconnect();
          afterFrame(() => resolve(performance.now()));
        });
        watcher.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
      }),
  };
  if (window === top) watch.awaited = Promise.all(opening.map((sight) => watch.until([sight])));
  Object.assign(window, { stopwatch: watch });
  for (const name of ['keydown', 'pointerup']) {
    const note = (event: Event) => {
      if (['Control', 'Meta', 'Alt', 'Shift'].includes((event as KeyboardEvent).key)) return;
      const input: Stopwatch['inputs'][number] = { at: event.timeStamp };
      watch.inputs.push(input);
      afterFrame(() => (input.painted = performance.now()));
    };
    addEventListener(name, note, true);
  }
}

/** From the start of navigation to each of the opening sights. */
export const openingTimes = (page: Page) => page.evaluate(() => stopwatch.awaited!);

/** From the last key or click of `act` until `sights` are painted. */
export async function timeUntil(page: Page, act: () => Promise<unknown>, ...sights: Sight[]): Promise<number> {
  await page.evaluate((sights) => void (stopwatch.awaited = Promise.all([stopwatch.until(sights)])), sights);
  await act();
  return page.evaluate(async () => {
    const late = new Promise<never>((_, reject) => setTimeout(() => reject(new Error('It never showed.')), 300_000));
    return (await Promise.race([stopwatch.awaited!, late]))[0]! - stopwatch.inputs.at(-1)!.at;
  });
}

const HOLD_MS = 100;

/**
 * Presses a key as a hand does, with its modifiers down a moment before. Pressed together, the frame that a modifier
 * starts would make the key's own frame wait its turn.
 */
export async function pressByHand(page: Page, chord: string): Promise<void> {
  const [key, ...modifiers] = chord.split('+').reverse();
  for (const modifier of modifiers) await page.keyboard.down(modifier);
  if (modifiers.length > 0) await page.waitForTimeout(HOLD_MS);
  await page.keyboard.press(key!);
  for (const modifier of modifiers) await page.keyboard.up(modifier);
}

const STORY = 'the lamp gutters and she waits for the tide to turn before she lifts the latch. ';
const KEY_EVERY_MS = 120;

/** Types at 100 words a minute, and gives each key's time to its next paint. */
export async function timeKeys(page: Page, count: number, frame: Page | Frame = page): Promise<number[]> {
  await frame.evaluate(() => void stopwatch.inputs.splice(0));
  const start = performance.now();
  for (let index = 0; index < count; index++) {
    await page.keyboard.press(STORY[index % STORY.length]!);
    await page.waitForTimeout(Math.max(0, start + (index + 1) * KEY_EVERY_MS - performance.now()));
  }
  return frame.evaluate(() => stopwatch.inputs.flatMap(({ at, painted }) => (painted ? painted - at : [])));
}

export function quantile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}
