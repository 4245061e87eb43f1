/** Finds the tables in JSON from Foundry VTT or Datasworn, wherever in it they stand. */
import type { Table } from '../table.ts';
import { readDatasworn } from './datasworn.ts';
import { parseJson } from './fields.ts';
import { readFoundry } from './foundry.ts';

function parse(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    // A Foundry compendium holds one table to a line.
    const lines = text.split('\n').filter((line) => line.trim());
    if (lines.length > 1 && lines.every((line) => /^\{.*\}\s*$/.test(line))) return lines.map(parse);
    throw error;
  }
}

export function readJson(text: string): Table[] {
  const data = parse(text);
  const tables = [...readFoundry(data), ...readDatasworn(data)];
  if (tables.length > 0) return tables;
  throw new Error('This JSON holds no table: neither a Foundry RollTable with “results” nor Datasworn with “rows”.');
}
