/** What the renderer needs of a browser and jsdom lacks. Nothing is laid out: every box is empty. */
import 'fake-indexeddb/auto';
import { expose } from 'comlink';
import { PageCache } from '../store/cache.ts';

const nothing = () => undefined;

class Observer {
  observe = nothing;
  unobserve = nothing;
  disconnect = nothing;
}

/** A worker that serves an object from this thread. */
export function workerOf(served: object) {
  const { port1, port2 } = new MessageChannel();
  expose(served, port2);
  return Object.assign(port1, { terminate: () => port1.close() });
}

function CacheWorker(_address: URL, { name }: WorkerOptions) {
  return workerOf(new PageCache(name!, 'test'));
}

Object.assign(globalThis, {
  Worker: CacheWorker,
  ResizeObserver: Observer,
  matchMedia: () => Object.assign(new EventTarget(), { matches: false, addListener: nothing, removeListener: nothing }),
});
Object.assign(Element.prototype, { scrollIntoView: nothing, scrollTo: nothing });
Object.assign(Range.prototype, { getClientRects: () => [], getBoundingClientRect: () => new DOMRect() });
Object.assign(HTMLDialogElement.prototype, {
  showModal(this: HTMLDialogElement) {
    this.open = true;
    this.querySelector<HTMLElement>('button, input')?.focus();
  },
  close(this: HTMLDialogElement) {
    this.open = false;
  },
});
