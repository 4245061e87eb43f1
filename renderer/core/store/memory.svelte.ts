import type { Host } from '#shared/api.ts';

/** Holds the set-up for as long as it is unfinished, so that it opens again after a reload or a crash. */
export const SET_UP_DRAFT = 'setUp.draft';

/** Small things that this machine remembers about a campaign, such as a form's last choice. Never game state. */
export class Memory {
  readonly #host: Host;
  /** Not a `SvelteMap`, where setting one key wakes whoever found another unset. The functions keep values plain. */
  readonly #values: Record<string, () => unknown> = $state({});

  constructor(host: Host, stored: Readonly<Record<string, unknown>>) {
    this.#host = host;
    for (const [key, value] of Object.entries(stored)) this.#values[key] = (): unknown => value;
  }

  /** Reactive. */
  get<Value>(key: string, otherwise: Value): Value {
    return (this.#values[key]?.() as Value | undefined) ?? otherwise;
  }

  /** Takes any JSON value. */
  set(key: string, value: unknown): void {
    const plain = $state.snapshot(value);
    this.#values[key] = (): unknown => plain;
    // Forgetting a last choice is no loss to tell the player of.
    this.#host.call('memory.set', { key, value: plain }).catch(() => undefined);
  }
}
