/** Ways to do long work without keeping a keystroke waiting. */
import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 8;
const AT_ONCE = 8;

/** Maps `items` in order, letting other requests in every few milliseconds. */
export async function inSlices<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let since = performance.now();
  for (const item of items) {
    results.push(await work(item));
    if (performance.now() - since < SLICE_MS) continue;
    await nextTurn();
    since = performance.now();
  }
  return results;
}

/** Works on several items at once, so that their syncs share the wait. Tries them all, then throws the first failure. */
export async function inParallel<Item>(items: Iterable<Item>, work: (item: Item) => Promise<void>): Promise<void> {
  const all = [...items];
  const waiting = all.values();
  const failures: unknown[] = [];
  const worker = (): Promise<unknown> =>
    inSlices(waiting, (item) => work(item).catch((error: unknown) => void failures.push(error)));
  await Promise.all(Array.from({ length: Math.min(AT_ONCE, all.length) }, worker));
  if (failures.length > 0) throw failures[0];
}

/** Keeps several jobs under way, for a caller that comes by them one at a time. */
export class Overlap {
  private readonly running = new Set<Promise<unknown>>();
  private readonly failures: unknown[] = [];

  /** Resolves once the job has started. Throws instead if an earlier one has failed. */
  async add(job: () => Promise<void>): Promise<void> {
    if (this.running.size >= AT_ONCE) await Promise.race(this.running);
    if (this.failures.length > 0) throw this.failures[0];
    const ended: Promise<unknown> = job()
      .catch((error: unknown) => this.failures.push(error))
      .then(() => this.running.delete(ended));
    this.running.add(ended);
  }

  /** Waits for them all, and then throws the first failure. */
  async finish(): Promise<void> {
    await Promise.all(this.running);
    if (this.failures.length > 0) throw this.failures[0];
  }
}

/** Runs jobs one at a time, in the order given. A job that fails does not stop the next. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }
}
