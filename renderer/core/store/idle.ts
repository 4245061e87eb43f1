/** Runs `act` in spare time, or after `timeout` ms at the latest. Returns the function that calls it off. */
export function whenIdle(act: () => unknown, timeout?: number): () => void {
  // Safari cannot tell when it is idle.
  if (typeof requestIdleCallback !== 'function') {
    const timer = setTimeout(act);
    return () => clearTimeout(timer);
  }
  const request = requestIdleCallback(act, { timeout });
  return () => cancelIdleCallback(request);
}
