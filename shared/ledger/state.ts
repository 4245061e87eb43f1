import { SYSTEMS, type State } from '../marks/systems.ts';

export function startState(): State {
  return Object.assign({}, ...SYSTEMS.map((system) => system.start())) as State;
}

/** A state that can be folded further without touching the one that it came from. */
export function copyState(state: State): State {
  const fields = Object.entries(state).map(([name, value]) => [name, value instanceof Map ? new Map(value) : value]);
  return Object.fromEntries(fields) as State;
}

/** What the player should hear when a deletion turns `before` into `after`. */
export function losses(before: State, after: State): string[] {
  return SYSTEMS.flatMap((system) => system.losses?.(before, after) ?? []);
}
