import type { Roll } from '#shared/systems/rolls/roll.ts';
import type { Needs } from '../../../core/core.ts';

const KEY = 'tables.recent';
const MOST_KEPT = 5;

/** The names of the tables that were last rolled, newest first. Reactive. */
export function recentTables({ memory }: Needs<'memory'>): readonly string[] {
  return memory.get<string[]>(KEY, []);
}

export function rememberTable(core: Needs<'memory'>, rolls: readonly Roll[]): void {
  const name = rolls[0]?.throws[0]?.table;
  if (name) core.memory.set(KEY, [...new Set([name, ...recentTables(core)])].slice(0, MOST_KEPT));
}
