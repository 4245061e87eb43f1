import type { Events, Host, Params, Requests } from '#shared/api.ts';
import type { Bridge, CallResult } from '#shared/wire.ts';
import { socketBridge } from './socket.ts';

export interface Connection extends Host {
  /**
   * Makes a request before it is needed, and resolves when it is answered. The next call of that name has the answer at
   * once, if it asks the same and no page has changed meanwhile.
   */
  askAhead<Name extends keyof Requests>(name: Name, ...params: Params<Name>): Promise<void>;
}

/** Connects to whichever host is serving this page. Requests may be made at once. */
export async function connect(): Promise<Connection> {
  const bridge = (window as { sortes?: Bridge }).sortes ?? socketBridge();
  const events = new EventTarget();
  const heard = new Set<string>();
  /** What came while the window was still loading waits for its first listener. */
  let early: CustomEvent[] = [];
  const ahead = new Map<string, { readonly asked: string; readonly answer: Promise<CallResult> }>();
  bridge.listen((name, detail) => {
    if (name === 'pages.changed') ahead.clear();
    const event = new CustomEvent(name, { detail });
    if (heard.has(name)) events.dispatchEvent(event);
    else early.push(event);
  });

  return {
    async call(name, ...[param]) {
      const ready = ahead.get(name);
      ahead.delete(name);
      const outcome = await (ready && ready.asked === JSON.stringify(param) ? ready.answer : bridge.call(name, param));
      if ('error' in outcome) throw new Error(outcome.error);
      return outcome.value as never;
    },
    async askAhead(name, ...[param]) {
      const answer = bridge.call(name, param);
      ahead.set(name, { asked: JSON.stringify(param), answer });
      await answer;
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
