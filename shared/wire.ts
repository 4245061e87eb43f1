/** How the contract in api.ts travels: over Electron's bridge as it stands, and over a WebSocket as frames. */

/** A failure travels as its message alone, which is written for the player. */
export type CallResult = { readonly value?: unknown } | { readonly error: string };

export interface Call {
  readonly id: number;
  readonly name: string;
  readonly param?: unknown;
}

/** Asks a host for the `Answered` requests that a window starts with, all at once. */
export const HEAD_START = 'head start';

export interface Answered extends Omit<Call, 'id'> {
  readonly outcome: CallResult;
}

export type HostMessage = (CallResult & { readonly id: number }) | { readonly name: string; readonly event: unknown };

/** What the desktop's preload script puts on `window.sortes`. */
export interface Bridge {
  call(name: string, param: unknown): Promise<CallResult>;
  listen(hear: (name: string, event: unknown) => void): void;
}

/** Where the browser host takes its WebSocket, relative to the app's page. */
export const SOCKET_ROUTE = 'host';

type Frame = string | Uint8Array;

/** The message as JSON, after one binary frame for each byte array in it, so that bytes are never spelled out. */
export function toFrames(message: Call | HostMessage): Frame[] {
  const arrays: Uint8Array[] = [];
  // A Node Buffer has a toJSON, which would run before a replacer could see it: so look one level ahead.
  const lift = (value: unknown): unknown => (value instanceof Uint8Array ? { $bytes: arrays.push(value) - 1 } : value);
  const json = JSON.stringify(message, (_key, value: unknown) => {
    if (typeof value !== 'object' || value === null) return value;
    if (!Object.values(value).some((field) => field instanceof Uint8Array)) return value;
    if (Array.isArray(value)) return value.map(lift);
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, lift(field)]));
  });
  return [...arrays, json];
}

/** Returns the function to feed frames to. It calls `receive` with each whole message. */
export function fromFrames<Message>(receive: (message: Message) => void): (frame: Frame) => void {
  let waiting: Uint8Array[] = [];
  return (frame) => {
    if (typeof frame !== 'string') return void waiting.push(frame);
    const arrays = waiting;
    waiting = [];
    const revive = (_key: string, value: { $bytes?: number } | null): unknown => arrays[value?.$bytes ?? -1] ?? value;
    receive(JSON.parse(frame, arrays.length > 0 ? revive : undefined) as Message);
  };
}
