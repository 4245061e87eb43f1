import { decodeHTML } from 'entities/decode';
import { tidy } from '../../marks/words.ts';
import { quoted, type Table } from '../table.ts';
import { buildTable, type Entry } from './build.ts';
import { fieldsOf, findAll, listOf, rangeOf, textOf } from './fields.ts';
import { tableDice } from './title.ts';

/** Foundry VTT's RollTable, as any of its versions exports it. */
export function readFoundry(data: unknown): Table[] {
  return findAll(data, ({ results, entries }) => Array.isArray(results ?? entries)).map(({ fields }) => {
    const formula = textOf(fields.formula);
    const dice = tableDice(formula);
    const problems =
      formula && !dice ? [`Its formula ${quoted(formula)} cannot be read, so its rows set the dice.`] : [];
    const heading = { name: textOf(fields.name), dice, note: fromHtml(textOf(fields.description)), problems };
    return buildTable(heading, listOf(fields.results ?? fields.entries).map(readResult));
  });
}

function readResult(result: unknown): Entry {
  if (typeof result !== 'object') return { results: [textOf(result)] };
  const { range, weight, name, text, description, documentCollection, collection, documentUuid } = fieldsOf(result);
  const [first = '', ...rest] = new Set(
    [name, text, description].map((each) => fromHtml(textOf(each))).filter(Boolean),
  );
  const callsTable = /(?:^|\.)RollTable\b/.test(textOf(documentUuid ?? documentCollection ?? collection));
  return {
    range: rangeOf([range].flat()),
    weight: textOf(weight),
    results: [[callsTable ? `{${first}}` : first, ...rest].join(': ')],
  };
}

/** The words of Foundry's rich text, with its inline rolls and links to tables in our own braces. */
function fromHtml(html: string): string {
  const text = html.replace(/<\/?(?:p|br|div|li|h\d|td|tr)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z][^<>]*>/gi, '');
  return tidy(decodeHTML(text))
    .replace(/@(\w{1,20}\[[^[\]]*\])\{([^{}]*)\}/g, (_, target: string, label: string) =>
      target.includes('RollTable') ? `{${label}}` : label,
    )
    .replace(/\[\[(?:\/[a-z]{1,10} )?([^[\]#]*)(?:#[^[\]]*)?\]\](?:\{[^{}]*\})?/g, (whole, formula: string) =>
      tableDice(formula) ? `{${formula.trim()}}` : whole,
    );
}
