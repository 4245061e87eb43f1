import { capitalised, spaced } from '../../marks/words.ts';
import { nameKey } from '../../pages/names.ts';
import { NEVER, type Table } from '../table.ts';
import { buildTable, type Entry } from './build.ts';
import { fieldsOf, findAll, listOf, rangeOf, textOf, type Fields, type FoundFields } from './fields.ts';
import { tableDice } from './title.ts';

const TEXTS = ['text', 'text2', 'text3'];
export const LINK = /\[([^[\]]*)\]\(([^()]*)\)/g;
export const TEMPLATE = /\{\{(\w{1,15})[:>]([^{}]*)\}\}/g;

/** An id as links and rolls spell it, in either form. */
const bareId = (id: string): string => id.replace(/^(?:id|datasworn):/, '');

export const findOracles = (data: unknown): FoundFields[] => findAll(data, ({ rows }) => Array.isArray(rows));

/** The oracles of a Datasworn package, in its 0.0 and 0.1 forms. */
export function readDatasworn(data: unknown): Table[] {
  const oracles = findOracles(data);
  const names = namesOf(oracles);
  const call = callerOf(oracles, names);
  return oracles.map(({ fields }, index) => readOracle(fields, names[index] ?? '', call));
}

export function readOracle(fields: Fields, name: string, call: Caller): Table {
  const labels = fieldsOf(fields.column_labels);
  const columns = TEXTS.map((key) => textOf(labels[key])).filter(Boolean);
  const note = textOf(fields.summary).replace(LINK, '$1').replace(TEMPLATE, '');
  return buildTable(
    { name, dice: tableDice(textOf(fields.dice)), note, columns },
    listOf(fields.rows).map((row) => readRow(fieldsOf(row), call)),
  );
}

/**
 * Each oracle's name, with as many of its collections before it as it takes to tell it from the others. One that is
 * `unclear` alone always has its own collection before it.
 */
export function namesOf(
  oracles: readonly FoundFields[],
  unclear: (name: string, holders: readonly string[]) => boolean = () => false,
): string[] {
  let namings = oracles.map(({ fields, holders }) => {
    const own = textOf(fields.name);
    // A column such as “Prefix”, or a “Table A”, says little without the collection that holds it.
    const vague = textOf(fields.oracle_type).startsWith('column') || /^(?:Table \w)?$/.test(own);
    const path = [...holders.map((name) => name.replace(/ Oracles$/, '')), own].filter(Boolean);
    return { path, depth: vague || unclear(own, holders) ? 2 : 1 };
  });
  const nameOf = ({ path, depth }: (typeof namings)[number]): string => path.slice(-depth).join(': ');
  for (let grew = true; grew;) {
    const uses = new Map<string, number>();
    for (const key of namings.map(nameOf).map(nameKey)) uses.set(key, (uses.get(key) ?? 0) + 1);
    const before = namings;
    namings = before.map((each) =>
      each.depth < each.path.length && uses.get(nameKey(nameOf(each))) !== 1
        ? { ...each, depth: each.depth + 1 }
        : each,
    );
    grew = namings.some((each, index) => each !== before[index]);
  }
  return namings.map(nameOf);
}

export type Caller = (id: string) => string | null;

/** Makes the call for an oracle's id. Null for any other id, and for a dead link within the package. */
function callerOf(oracles: readonly FoundFields[], names: readonly string[]): Caller {
  const byId = new Map(oracles.map(({ fields }, index) => [textOf(fields._id), names[index]]));
  const byName = new Map(names.map((name) => [nameKey(name), name]));
  const packageOf = (id: string): string | undefined => /(\w+)\//.exec(id)?.[1];
  const packages = new Set([...byId.keys()].map(packageOf));
  return (id) => {
    const last = id.replace(/.*[/.]/, '').replaceAll('_', ' ');
    const isOracle = /^(?:\w+\.)*oracle_rollable:|^\w+\/oracles\//.test(id);
    const guessed = byName.get(nameKey(last)) ?? (packages.has(packageOf(id)) ? undefined : capitalised(last));
    const name = byId.get(id) ?? (isOracle && guessed);
    return name ? `{${name}}` : null;
  };
}

/** A link becomes a call if the row rolls it, or is nothing but links. Any other is only its words. */
function readRow(row: Fields, call: Caller): Entry {
  const filled = (markdown: unknown): string =>
    textOf(markdown).replace(TEMPLATE, (_, kind: string, id: string) =>
      kind.startsWith('table') ? '' : (call(id) ?? ''),
    );
  const text = filled(row.text);
  const links = [...text.matchAll(LINK)].map(([, , id = '']) => bareId(id));
  const rolled = listOf(row.oracle_rolls).flatMap((roll) => {
    const { oracle, number_of_rolls: times } = fieldsOf(roll);
    const count = typeof times === 'number' && times >= 1 && times <= 10 ? Math.floor(times) : 1;
    return textOf(oracle) ? Array<string>(count).fill(bareId(textOf(oracle))) : [];
  });
  const called = rolled.length > 0 || /[\p{L}\d]/u.test(text.replace(LINK, '')) ? rolled : links;
  // “Action + Theme” stands for its two rolls. A lone link, such as “Guild”, is a result that its roll adds to.
  const inPlace = links.length > 1 ? links.filter((id) => called.includes(id)) : [];
  const own = text.replace(
    LINK,
    (_, label: string, id: string) => (inPlace.includes(bareId(id)) && call(bareId(id))) || label,
  );
  const further = called.flatMap((id) => (inPlace.includes(id) ? [] : (call(id) ?? [])));
  const result = filled(fieldsOf(row.template).text) || spaced(own.trim(), further[0] && `(${further.join(', ')})`);
  const { min, max } = row.roll ? fieldsOf(row.roll) : row;
  const more = TEXTS.slice(1).map((key) => filled(row[key]).replace(LINK, '$1'));
  // A row with no numbers is there to be seen, or belongs to another column of the same table.
  return { range: rangeOf([min, max]) || (row.roll === null || min === null ? NEVER : ''), results: [result, ...more] };
}
