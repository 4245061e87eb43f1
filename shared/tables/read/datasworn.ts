import type { Table } from '../table.ts';
import { buildTable, type Entry } from './build.ts';
import { fieldsOf, findAll, listOf, rangeOf, textOf, type Fields } from './fields.ts';
import { tableDice } from './title.ts';

const TEXTS = ['text', 'text2', 'text3'];

/** The oracles of a Datasworn package, in its 0.0 and 0.1 forms. */
export function readDatasworn(data: unknown): Table[] {
  const oracles = findAll(data, ({ rows }) => Array.isArray(rows)).map(({ fields, holder }) => ({
    fields,
    name: nameOf(fields, holder),
  }));
  const names = new Map(oracles.map(({ fields, name }) => [textOf(fields._id), name]));
  const call = (id: string): string => `{${names.get(id) ?? id.slice(id.lastIndexOf('/') + 1).replaceAll('_', ' ')}}`;

  return oracles.map(({ fields, name }) => {
    const labels = fieldsOf(fields.column_labels);
    const columns = TEXTS.map((key) => textOf(labels[key])).filter(Boolean);
    const heading = { name, dice: tableDice(textOf(fields.dice)), note: unlinked(fields.summary), columns };
    return buildTable(
      heading,
      listOf(fields.rows).map((row) => readRow(fieldsOf(row), call)),
    );
  });
}

/** A column such as “Prefix”, or a “Table A”, says little without the collection that holds it. */
function nameOf(oracle: Fields, holder: Fields): string {
  const name = textOf(oracle.name);
  const vague = textOf(oracle.oracle_type).startsWith('column') || /^Table \w$/.test(name);
  return vague && holder.name ? `${textOf(holder.name)}: ${name}` : name;
}

/** Datasworn's links lead into its own data, so only their words are kept. */
function unlinked(markdown: unknown): string {
  return textOf(markdown).replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1');
}

function readRow(row: Fields, call: (id: string) => string): Entry {
  const { min, max } = row.roll ? fieldsOf(row.roll) : row;
  const [text = '', ...more] = TEXTS.map((key) => unlinked(row[key]));
  const template = textOf(fieldsOf(row.template).text).replace(/\{\{\w{1,9}[:>]([^{}]*)\}\}/g, (_, id: string) =>
    call(id),
  );
  const further = listOf(row.oracle_rolls).flatMap((roll) => {
    const { oracle, number_of_rolls: times } = fieldsOf(roll);
    return textOf(oracle) ? Array<string>(times === 2 || times === 3 ? times : 1).fill(call(textOf(oracle))) : [];
  });
  const calling = further.length > 0 ? `${text} (${further.join(', ')})` : text;
  return { range: rangeOf([min, max]), results: [template || calling, ...more] };
}
