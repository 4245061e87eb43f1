/** One mark to and from its markdown. */
import type { Form, MarkBase, Parts, ReadParts, Shown } from './kind.ts';
import { kindOf, KINDS, type Mark } from './systems.ts';
import { mask, words } from './words.ts';

/** What a line that starts like a mark comes to. */
export type Reading = { readonly mark: Mark } | { readonly problem: string; readonly example: string };

const LONGEST_MARK = 20_000;
const STAMP = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,3})?Z`;

/** A block mark's stamp, at the end of its line. */
export const BLOCK_STAMP = new RegExp(String.raw` ?<!-- ?(${STAMP}) ?-->[ \t]*$`);
const INLINE_STAMP = new RegExp(`, (${STAMP})$`);

const QUOTE = /^ {0,3}>[ \t]*(?:\*\*|__)([\p{L} ]{1,30})(?::\s?(?:\*\*|__)|(?:\*\*|__)\s?:)/u;

/** A heading's `## Label (detail):`, up to its title. */
export const HEADING = /^ {0,3}#{1,6}[ \t]+(\p{L}{1,30})(?: ?\(([^()]{0,200})\))?[ \t]*(?::[ \t]*|$|(?=<!--))/u;

/** Matches each inline roll of a line. */
export const INLINE = /(?<!\\)\[((?:\\.|\[\[[^[\]\n]+\]\]|[^[\]\\\n])*)\]\(#roll "((?:\\.|[^"\\\n])*)"\)/g;

const labelKey = (form: Form, label: string): string => `${form} ${label.trim().replace(/ +/g, ' ').toLowerCase()}`;

const BY_LABEL = new Map<string, { label: string; kind: (typeof KINDS)[number] }[]>();
for (const kind of KINDS) {
  for (const label of kind.labels) {
    const key = labelKey(kind.form, label);
    BY_LABEL.set(key, [...(BY_LABEL.get(key) ?? []), { label, kind }]);
  }
}

/** Reads a block mark. Null for a line of prose. */
export function readLine(line: string): Reading | null {
  const quote = QUOTE.exec(line);
  const start = quote ?? HEADING.exec(line);
  const key = start && labelKey(quote ? 'quote' : 'heading', start[1] ?? '');
  const first = key ? BY_LABEL.get(key)?.[0] : undefined;
  if (!start || !key || !first) return null;
  if (line.length > LONGEST_MARK) {
    return { problem: 'A mark can be at most 20,000 characters long.', example: first.kind.example };
  }

  const rest = line.slice(start[0].length);
  const stamp = BLOCK_STAMP.exec(rest);
  const body = mask(stamp ? rest.slice(0, stamp.index) : rest);
  const base = stamp ? { stamp: stamp[1] } : {};
  if (!quote) return interpret(key, { subject: body, whole: body, ...(start[2] && { detail: mask(start[2]) }) }, base);

  const owner = /^\[\[([^[\]]+)\]\] ?: ?/.exec(body);
  const parts = splitQuote(body.slice(owner?.[0].length ?? 0));
  return interpret(key, parts, owner ? { owner: words(owner[1] ?? ''), ...base } : base);
}

/** Reads an inline roll from the two groups of `INLINE`. */
export function readInline(text: string, title: string): Reading | null {
  const stamp = INLINE_STAMP.exec(title);
  const detail = mask(stamp ? title.slice(0, stamp.index) : title);
  const parts = { subject: '', whole: '', detail, result: mask(text) };
  return interpret(labelKey('inline', 'roll'), parts, stamp ? { stamp: stamp[1] } : {});
}

type Pieces = Omit<ReadParts, 'label'>;

function interpret(key: string, pieces: Pieces, base: Omit<MarkBase, 'kind'>): Reading | null {
  const candidates = BY_LABEL.get(key) ?? [];
  for (const { label, kind } of candidates) {
    const read = kind.read({ label, ...pieces });
    if (typeof read === 'string') return { problem: read, example: kind.example };
    if (read) return { mark: Object.assign(read, base) as Mark };
  }
  // A heading that no kind claims is only a heading.
  const first = candidates.find(({ kind }) => kind.form !== 'heading');
  return first
    ? { problem: `This does not read as a mark of the kind ${first.label}.`, example: first.kind.example }
    : null;
}

function splitQuote(body: string): Pieces {
  const arrow = [...body.matchAll(/→|-{1,2}>/g)].at(-1);
  const whole = (arrow ? body.slice(0, arrow.index) : body).trim();
  const open = openingBracket(whole);
  const head =
    open < 0 ? { subject: whole } : { subject: whole.slice(0, open).trim(), detail: whole.slice(open + 1, -1).trim() };
  if (!arrow) return { whole, ...head };

  const outcome = body.slice(arrow.index + arrow[0].length).trim();
  const fell = /^~~([^~]*)~~ ?/.exec(outcome);
  const result = outcome.slice(fell?.[0].length ?? 0).replace(/^(\*\*|__|\*|_)(.*)\1\.?$/, '$2');
  return { whole, ...head, result: result.trim(), ...(fell && { fell: fell[1]?.replaceAll('**', '').trim() }) };
}

/** Where the brackets that end `text` open, or -1. */
function openingBracket(text: string): number {
  if (!text.endsWith(')')) return -1;
  for (let at = text.length - 1, depth = 0; at >= 0; at--) {
    if (text[at] === ')') depth++;
    else if (text[at] === '(' && --depth === 0) return at;
  }
  return -1;
}

const joined = (...pieces: (string | false | undefined)[]): string => pieces.filter(Boolean).join(' ');

const PRINTERS: Record<Form, (parts: Parts, mark: MarkBase) => string> = {
  quote: ({ label, subject, detail, result, fell }, { owner, stamp }) =>
    joined(
      `> **${label}:**`,
      owner && `[[${owner}]]:`,
      subject,
      detail && `(${detail})`,
      result && joined('→', fell && `~~${fell}~~`, `**${result}**`),
      stamp && `<!-- ${stamp} -->`,
    ),
  heading: ({ label, subject, detail }, { stamp }) =>
    joined(`## ${joined(label, detail && `(${detail})`)}:`, subject, stamp && `<!-- ${stamp} -->`),
  inline: ({ detail = '', result = '' }, { stamp }) =>
    `[${result}](#roll "${detail.replace(/\\.|"/g, (sign) => (sign === '"' ? '\\"' : sign))}${stamp ? `, ${stamp}` : ''}")`,
};

export function printMark(mark: MarkBase): string {
  const kind = kindOf(mark);
  return PRINTERS[kind.form](kind.write(mark), mark);
}

export function showMark(mark: MarkBase): Shown {
  return kindOf(mark).show(mark);
}
