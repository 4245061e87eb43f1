import type { Events, Host } from '#shared/api.ts';
import { HEAD_START, type Answered, type Bridge, type CallResult } from '#shared/wire.ts';
import { socketBridge } from './socket.ts';

/** Their answers go stale when a page changes. */
const ABOUT_PAGES = ['page.open', 'pages.stat'];

/**
 * Connects to whichever host is serving this page, and resolves when that has answered ahead what a window starts by
 * asking. The next call of each such name has its answer at once, if it asks the same and that still holds.
 */
export async function connect(): Promise<Host> {
  const bridge = (window as { sortes?: Bridge }).sortes ?? socketBridge();
  const events = new EventTarget();
  const heard = new Set<string>();
  /** What came while the window was still loading waits for its first listener. */
  let early: CustomEvent[] = [];
  const ahead = new Map<string, { readonly asked?: string; readonly answer: CallResult | Promise<CallResult> }>();
  let hasChanged = false;
  bridge.listen((name, detail) => {
    hasChanged ||= name === 'pages.changed';
    const event = new CustomEvent(name, { detail });
    if (heard.has(name)) events.dispatchEvent(event);
    else early.push(event);
  });

  const headStart = await bridge.call(HEAD_START, undefined);
  const answered = 'value' in headStart ? (headStart.value as Answered[]) : [];
  for (const { name, param, outcome } of answered) ahead.set(name, { asked: JSON.stringify(param), answer: outcome });
  // This one takes longer, and the first page does not wait for it.
  if (answered.some(({ name, outcome }) => name === 'campaign.open' && 'value' in outcome)) {
    ahead.set('pages.stat', { answer: bridge.call('pages.stat', undefined) });
  }

  return {
    async call(name, ...[param]) {
      const ready = hasChanged && ABOUT_PAGES.includes(name) ? undefined : ahead.get(name);
      ahead.delete(name);
      const outcome = await (ready && ready.asked === JSON.stringify(param) ? ready.answer : bridge.call(name, param));
      if ('error' in outcome) throw new Error(outcome.error);
      return outcome.value as never;
    },
    on(name, listener) {
      const hear = (event: Event): void => listener((event as CustomEvent<Events[typeof name]>).detail);
      events.addEventListener(name, hear);
      heard.add(name);
      for (const event of early) if (event.type === name) queueMicrotask(() => events.dispatchEvent(event));
      early = early.filter((event) => event.type !== name);
      return () => events.removeEventListener(name, hear);
    },
  };
}
