/** Tables from a file or a paste of any kind that Sortes reads. */
import type { Table } from '../table.ts';
import { readDelimited } from './delimited.ts';
import { readJson } from './json.ts';
import { readMarkdown } from './markdown.ts';
import { LONGEST_SOURCE, namedApart, TOO_LONG } from './page.ts';
import { readPlain } from './plain.ts';

const READERS = {
  markdown: readMarkdown,
  delimited: readDelimited,
  json: readJson,
  plain: (text: string) => readPlain(text),
};

type Format = keyof typeof READERS;

const EXTENSIONS = new Map<string, Format>([
  ['md', 'markdown'],
  ['markdown', 'markdown'],
  ['csv', 'delimited'],
  ['tsv', 'delimited'],
  ['json', 'json'],
]);

/** What to tell a player whose file is not text in UTF-8. */
export function notText(file: string): string {
  return /\.(?:csv|tsv|xlsx?|ods|numbers)$/i.test(file)
    ? 'This is not text in UTF-8. In Excel, choose Save As and the type “CSV UTF-8 (Comma delimited)”. In LibreOffice, save as “Text CSV” with the character set “Unicode (UTF-8)”.'
    : 'This is not text in UTF-8. Choose Save As and the encoding UTF-8 or, in a spreadsheet, the type “CSV UTF-8”.';
}

// What comes along when a table is copied from a terminal, or from a chat or forum.
const COLOUR_CODE = /\p{Cc}\[[\d;]{1,20}m/gu;
const FENCED = /^\n*```\w{0,20}\n([^`]*)\n```\s*$/;

/** The format of text whose file name does not say. */
function formatOf(text: string): Format {
  if (/^\s*(?:\{\s*"|\[\s*\{)/.test(text.slice(0, 200))) return 'json';
  const lines = text
    .slice(0, 20_000)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const most = (pattern: RegExp): boolean => lines.filter((line) => pattern.test(line)).length >= lines.length * 0.75;
  if (lines.some((line) => /^\||^:?-{2,}:? ?\|/.test(line))) return 'markdown';
  if (/^(?:#{1,6} |---$)/.test(lines[0] ?? '')) return 'markdown';
  return most(/\t/) || most(/^"?[^\s,;]{0,20}[,;]\S/) ? 'delimited' : 'plain';
}

export interface Source {
  /** The file's name without its extension. */
  readonly name: string;
  readonly tables: readonly Table[];
  /** The text itself, when it is markdown and so can be a page as it stands. */
  readonly markdown?: string;
  /** Where the tables start in its markdown that must be written anew. */
  readonly changed?: readonly (number | undefined)[];
}

/** Throws, with the cause, if the text holds no table. `file` is a file's name, or a name for what was pasted. */
export function readSource(typed: string, file: string): Source {
  if (typed.length > LONGEST_SOURCE) throw new Error(TOO_LONG);
  if (typed.includes('\0')) throw new Error(notText(file));
  const text = typed
    .replace(/[\uFEFF\u200B]/g, '')
    .replace(/\r+\n?|\u2028/g, '\n')
    .replace(COLOUR_CODE, '')
    .normalize()
    .replace(FENCED, '$1');
  const [, name = file, extension = ''] = /^(.+)\.(\w{1,8})$/.exec(file) ?? [];
  const known = EXTENSIONS.get(extension.toLowerCase());
  const format = known ?? formatOf(text);
  const tables = text.trim() ? namedApart(READERS[format](text, known ? name : ''), name) : [];
  if (tables.length === 0)
    throw new Error('There is no table here. A table is a list, or rows that start with ranges.');
  if (format !== 'markdown') return { name, tables };
  return { name, markdown: text, ...(known ? { tables } : withEveryList(text, name, tables)) };
}

/** A list that is pasted is meant as a table. One that a page would take for prose is written anew, with its dice. */
function withEveryList(text: string, name: string, onPage: readonly Table[]): Pick<Source, 'tables' | 'changed'> {
  const unread = new Set(onPage.filter(({ dice }) => !dice).map(({ span }) => span?.from));
  if (unread.size === 0) return { tables: onPage };
  const tables = namedApart(readMarkdown(text, '', true), name);
  return { tables, changed: tables.flatMap(({ dice, span }) => (dice && unread.has(span?.from) ? span?.from : [])) };
}
