/** How many items one turn of work takes, and how many turns are under way at once. */
export interface Pace {
  readonly size: number;
  readonly atOnce: number;
}

/** Works through `all` a few at a time. `pace` is asked before each turn, and may hold it back. */
export async function eachTurn<Item>(
  all: readonly Item[],
  pace: () => Pace | Promise<Pace>,
  work: (some: Item[]) => Promise<void>,
): Promise<void> {
  const running = new Set<Promise<void>>();
  for (let next = 0; next < all.length;) {
    const { size, atOnce } = await pace();
    const turn = work(all.slice(next, (next += size)));
    running.add(turn);
    // One that fails stays, and throws where it is next waited for.
    turn.then(() => running.delete(turn)).catch(() => undefined);
    while (running.size >= atOnce) await Promise.race(running);
  }
  await Promise.all(running);
}
