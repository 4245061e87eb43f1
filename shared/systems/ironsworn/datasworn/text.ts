import { LINK, TEMPLATE } from '../../../tables/read/datasworn.ts';
import { linkTo } from '../links.ts';
import { idOf, kindOfId, type Names } from './ids.ts';

/** Gives a package's markdown with no id in it. A link leads to a move or a table that is in play, or is only words. */
export type TextReader = (markdown: unknown) => string;

export function textReader(names: Readonly<Record<'move' | 'table', Names>>): TextReader {
  const link = (_: string, words: string, id: string): string => {
    const to = kindOfId(id);
    const name = to && names[to].find(idOf(id));
    return to && name ? linkTo({ to, name }, words) : words;
  };
  const embedded = (_: string, _kind: string, id: string): string => {
    const whole = names.table.find(idOf(id));
    const tables = whole ? [whole] : names.table.within(idOf(id));
    return tables.map((name) => linkTo({ to: 'table', name }, `Roll on ${name}`)).join(' · ');
  };
  return (markdown) =>
    typeof markdown === 'string' ? markdown.replace(LINK, link).replace(TEMPLATE, embedded).trim() : '';
}
