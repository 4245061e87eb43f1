/** The oracles of several packages as one body of tables, grouped as their books group them. */
import { nameKey } from '../../../pages/names.ts';
import type { TableSet } from '../../../tables/catalogue.ts';
import { rollsAgain } from '../../../tables/calls.ts';
import { findOracles, namesOf, readOracle, type Caller } from '../../../tables/read/datasworn.ts';
import { fieldsOf, listOf, textOf, type Fields } from '../../../tables/read/fields.ts';
import type { Table } from '../../../tables/table.ts';
import { REGIONS } from '../settings.ts';
import { idOf, idsOf, kindOfId, Names } from './ids.ts';
import type { Package } from './package.ts';

interface Oracle {
  readonly fields: Fields;
  readonly name: string;
  readonly group: string;
  readonly from: Package;
}

export function readOracles(packages: readonly Package[]): { sets: TableSet[]; names: Names } {
  const { oracles, names } = nameOracles(packages);
  const call = callerOf(names);
  const sets = new Map<string, TableSet & { tables: Table[] }>();
  for (const { fields, name, group, from } of oracles) {
    const title = `${from.name} · ${group}`;
    const set = sets.get(title) ?? { name: title, credit: from.credit, tables: [] };
    set.tables.push(readOracle({ ...fields, rows: listOf(fields.rows).map(withOwnRolls(fields)) }, name, call));
    sets.set(title, set);
  }
  return { sets: [...sets.values()], names };
}

export function callerOf(names: Names): Caller {
  return (id) => {
    const name = kindOfId(id) === 'table' && names.find(idOf(id));
    return name ? `{${name}}` : null;
  };
}

/** An earlier package keeps its names. An oracle that replaces another package's takes its name and its place. */
function nameOracles(packages: readonly Package[]): { oracles: Oracle[]; names: Names } {
  const byName = new Map<string, Oracle>();
  const names = new Names();
  for (const from of packages) {
    const inCollections = findOracles(from.data.oracles);
    const found = [...inCollections, ...findOracles([from.data.moves, from.data.assets])];
    // Ironsworn's are named as they are in every campaign, so that a table which calls one goes on working.
    const own = namesOf(found, from.id === 'classic' ? undefined : isUnclear);
    for (const [index, { fields, holders }] of found.entries()) {
      const isOfMove = index >= inCollections.length;
      const others = idsOf(fields.replaces).filter((id) => !id.startsWith(`${from.id}/`));
      const [replaced] = others.flatMap((id) => names.find(id) ?? []);
      const isMovesOwn = isOfMove && textOf(fields.name) === holders.at(-1);
      const wanted = isMovesOwn ? textOf(fields.name) : (own[index] ?? '');
      // A move that replaces another brings its table with it.
      const name = replaced ?? (byName.has(nameKey(wanted)) && !isMovesOwn ? `${from.name}: ${wanted}` : wanted);
      const group = (!isOfMove && holders[0]) || 'Move Oracles';
      byName.set(nameKey(name), { fields, name, group, from });
      const id = idOf(fields._id);
      names.add(id, name);
      // A call for all the columns of regions is one for the campaign's own.
      if (name.endsWith(`: ${REGIONS[0]}`)) names.add(id.replace(/\/[^/]*$/, ''), name.replace(/: [^:]*$/, ''));
    }
  }
  return { oracles: [...byName.values()], names };
}

/** “Scale” says little without its collection, as does “Planetside Feature” without its world. “Action” is the game's own. */
function isUnclear(name: string, holders: readonly string[]): boolean {
  const [book = '', ...inner] = holders;
  const near = inner.at(-1)?.split(' ');
  return near
    ? !name.split(' ').some((word) => near.includes(word))
    : (!name.includes(' ') || /^(?:Inner|Outer) /.test(name)) && !book.startsWith('Core');
}

/** A row such as “Hybrid (roll twice)” calls its own table, in words that a table's reader would not take so. */
const withOwnRolls =
  (oracle: Fields) =>
  (value: unknown): Fields => {
    const row = fieldsOf(value);
    const rolls = listOf(row.oracle_rolls).map(fieldsOf);
    if (rolls.every((roll) => roll.oracle) || rollsAgain(textOf(row.text))) return row;
    return {
      ...row,
      text: textOf(row.text).replace(/ \(roll [^()]*\)$/i, ''),
      oracle_rolls: rolls.map((roll) => ({ ...roll, oracle: roll.oracle ?? oracle._id })),
    };
  };
