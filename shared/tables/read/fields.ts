/** JSON of unknown shape, read a field at a time so that one odd value spoils only its own row. */
import { messageOf } from '../../errors.ts';
import { lineNumberAt } from '../../markdown/span.ts';
import { tidy } from '../../marks/words.ts';

export type Fields = Readonly<Record<string, unknown>>;

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** A string or number as one line. Anything else is empty. */
export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? tidy(String(value)) : '';
}

/** One of a format's own words, such as `condition_meter`, in whatever case it was typed. */
export const keywordOf = (value: unknown): string => textOf(value).toLowerCase();

/** Throws the cause, with its line if the engine says where it is. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = tidy(messageOf(error))
      .replace(/ is not valid JSON$/, '')
      .replace(/(?: in JSON)? at position (\d+).*/, (_, at: string) => ` on line ${lineNumberAt(text, Number(at))}`);
    throw new Error(`This is not valid JSON: ${cause}.`, { cause: error });
  }
}

/** Two ends as the text of a range. */
export function rangeOf(ends: readonly unknown[]): string {
  return ends.map(textOf).filter(Boolean).join(' to ');
}

const DEEPEST = 20;

export interface FoundFields {
  readonly fields: Fields;
  /** What the objects around it are called, the outermost first. One with no name may have a summary. */
  readonly holders: readonly string[];
}

/** Each object that `wanted` accepts. */
export function findAll(data: unknown, wanted: (fields: Fields) => boolean): FoundFields[] {
  const found: FoundFields[] = [];
  const visit = (value: unknown, holders: readonly string[], depth: number): void => {
    if (typeof value !== 'object' || depth > DEEPEST) return;
    const fields = fieldsOf(value);
    if (wanted(fields)) return void found.push({ fields, holders });
    const name = textOf(fields.name) || textOf(fields.summary).replace(/[.,:;].*/, '');
    for (const inner of Object.values(fields)) visit(inner, name ? [...holders, name] : holders, depth + 1);
  };
  visit(data, [], 0);
  return found;
}
