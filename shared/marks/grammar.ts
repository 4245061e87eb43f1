/** One mark to and from its markdown, for whatever kinds of mark it is given. */
import {
  ANY_QUOTE,
  BLOCK_STAMP,
  HEADING,
  QUOTE_LABEL,
  STAMP,
  STAMP_COMMENT,
  withoutBlockId,
} from '../markdown/mark-syntax.ts';
import type { Span } from '../markdown/span.ts';
import { singleSpaced } from '../pages/names.ts';
import type { Draft, Form, MarkBase, MarkKind, Parts, ReadParts, Shown } from './kind.ts';
import { mask, spaced, words } from './words.ts';

/** What a line that starts like a mark comes to. */
export type ReadingOf<M> = Proviso<M> & ({ readonly mark: M } | { readonly problem: string; readonly example: string });

/** A line that reads so only in a campaign that has taken up the kind that it `needs`. See `uptake.ts`. */
export interface Proviso<M> {
  readonly needs?: string;
  /** What it is in any other campaign. With none, it is prose there. */
  readonly formerly?: M;
}

/** Reads, prints and shows the marks `M` of a game whose state is `S`. */
export interface Grammar<M, S> {
  readonly kindOf: (mark: MarkBase) => MarkKind<MarkBase, S>;
  /** Reads a block mark. Null for a line of prose. */
  readonly readLine: (line: string) => ReadingOf<M> | null;
  /** Reads an inline roll from the two groups of `INLINE`. */
  readonly readInline: (text: string, title: string) => ReadingOf<M> | null;
  readonly printMark: (mark: MarkBase) => string;
  readonly showMark: (mark: MarkBase) => Shown;
}

type Reading = ReadingOf<MarkBase>;

const LONGEST_MARK = 20_000;
const ANY_STAMP = new RegExp(STAMP_COMMENT);
const INLINE_STAMP = new RegExp(`, (${STAMP})$`);

/** A label that is not quite a mark's: in a list or an inner quote, set far in, or with more inside its bold. */
const MISPLACED = new RegExp(String.raw`${ANY_QUOTE}\*\*([\p{L} ]{1,30}):`, 'u');

interface Labelled {
  readonly label: string;
  readonly kind: Pick<MarkKind<MarkBase>, 'kind' | 'form' | 'example' | 'read' | 'isNew' | 'newLabels' | 'formerly'>;
}

/** For each form, the kinds that a label can start, in the order that they are tried. */
type Labels = Record<Form, Map<string, Labelled[]>>;

const labelKey = (label: string): string => singleSpaced(label.trim()).toLowerCase();

/** `M` must be the union of the marks that `kinds` read. */
export function grammarOf<M extends MarkBase, S>(kinds: readonly MarkKind<MarkBase, S>[]): Grammar<M, S> {
  const byName = new Map(kinds.map((kind) => [kind.kind, kind]));
  const labels: Labels = { quote: new Map(), heading: new Map(), inline: new Map() };
  for (const kind of kinds) {
    const ofForm = labels[kind.form];
    for (const label of kind.labels)
      ofForm.set(labelKey(label), [...(ofForm.get(labelKey(label)) ?? []), { label, kind }]);
  }

  const kindOf = (mark: MarkBase): MarkKind<MarkBase, S> => {
    const kind = byName.get(mark.kind);
    if (!kind) throw new Error(`No kind of mark is called ${mark.kind}.`);
    return kind;
  };
  return {
    kindOf,
    readLine: (line) => readLine(labels, line) as ReadingOf<M> | null,
    readInline: (text, title) => readInline(labels, text, title) as ReadingOf<M> | null,
    printMark(mark) {
      const kind = kindOf(mark);
      return PRINTERS[kind.form](kind.write(mark), mark);
    },
    showMark: (mark) => kindOf(mark).show(mark),
  };
}

function readLine(labels: Labels, line: string): Reading | null {
  const reading = readLabelled(labels, line);
  if (!reading || 'mark' in reading || ANY_STAMP.test(line)) return reading;
  // What cannot be read is a problem anywhere, unless every kind that has its label is new.
  const kinds = labels.quote.get(labelKey((QUOTE_LABEL.exec(line) ?? MISPLACED.exec(line))?.[1] ?? ''));
  return kinds?.[0] && kinds.every(({ kind, label }) => kind.isNew ?? kind.newLabels?.includes(label))
    ? { ...reading, needs: kinds[0].kind.kind }
    : reading;
}

function readLabelled(labels: Labels, line: string): Reading | null {
  const quote = QUOTE_LABEL.exec(line);
  const start = quote ?? HEADING.exec(line);
  if (!start) return misplaced(labels, line);
  const kinds = labels[quote ? 'quote' : 'heading'].get(labelKey(start[1] ?? ''));
  if (!kinds?.[0]) return null;
  const { example } = kinds[0].kind;
  if (line.length > LONGEST_MARK) return { problem: 'A mark can be at most 20,000 characters long.', example };

  const rest = withoutBlockId(line.slice(start[0].length));
  const stamp = BLOCK_STAMP.exec(rest);
  const body = mask(stamp ? rest.slice(0, stamp.index) : rest);
  if (!quote) return interpret(kinds, pieces(body, body, start[2] ? mask(start[2]) : undefined), stamp?.[1]);

  // A mark is printed afresh when it is edited, which would lose an aside or make it public.
  if (body.includes('%%') || body.includes('<!--')) {
    return { problem: 'A mark cannot hold an aside or a comment. Put that on the next line.', example };
  }
  const owner = /^\[\[([^[\]]+)\]\] ?: ?/.exec(body);
  if (!owner) return interpret(kinds, splitQuote(body), stamp?.[1]);
  return interpret(kinds, splitQuote(body.slice(owner[0].length)), stamp?.[1], words(owner[1] ?? ''));
}

function misplaced(labels: Labels, line: string): Reading | null {
  const [first] = labels.quote.get(labelKey(MISPLACED.exec(line)?.[1] ?? '')) ?? [];
  if (!first) return null;
  const problem = `To count, this must start its line with > **${first.label}:**, outside any list or inner quote.`;
  return { problem, example: first.kind.example };
}

function readInline(labels: Labels, text: string, title: string): Reading | null {
  const stamp = INLINE_STAMP.exec(title);
  const detail = mask(stamp ? title.slice(0, stamp.index) : title);
  return interpret(labels.inline.get('roll') ?? [], pieces('', '', detail, mask(text)), stamp?.[1]);
}

type Pieces = Omit<ReadParts, 'label'>;

/** Every line's pieces have the same fields in the same order, which keeps the kinds that read them quick. */
function pieces(whole: string, subject: string, detail?: string, result?: string, fell?: string): Pieces {
  return { whole, subject, detail, result, fell };
}

function interpret(kinds: readonly Labelled[], found: Pieces, stamp?: string, owner?: string): Reading | null {
  const { whole, subject, detail, result, fell } = found;
  for (const { label, kind } of kinds) {
    const parts = { label, whole, subject, detail, result, fell };
    const mark: Draft<MarkBase> | string | null = kind.read(parts);
    if (typeof mark === 'string') return { problem: mark, example: kind.example };
    if (!mark) continue;
    if (owner !== undefined) mark.owner = owner;
    if (stamp) mark.stamp = stamp.toUpperCase();
    if (stamp) return { mark };
    if (kind.isNew === true || kind.isNew?.(mark) || kind.newLabels?.includes(label)) return { mark, needs: kind.kind };
    const formerly = kind.formerly?.(mark, parts);
    return formerly ? { mark, needs: kind.kind, formerly } : { mark };
  }
  // A heading that no kind claims is only a heading.
  const first = kinds.find(({ kind }) => kind.form !== 'heading');
  return first
    ? { problem: `This does not read as a mark of the kind ${first.label}.`, example: first.kind.example }
    : null;
}

function splitQuote(body: string): Pieces {
  const arrow = lastArrow(body);
  const whole = body.slice(0, arrow?.from).trim();
  const head = whole.endsWith(').') ? whole.slice(0, -1) : whole;
  const open = openingBracket(head);
  const subject = open < 0 ? whole : head.slice(0, open).trim();
  const detail = open < 0 ? undefined : head.slice(open + 1, -1).trim();
  if (!arrow) return pieces(whole, subject, detail);

  const outcome = body.slice(arrow.to).trim();
  const fell = /^~~([^~]*)~~ ?/.exec(outcome);
  const stated = fell ? outcome.slice(fell[0].length) : outcome;
  const result = /^(\*\*|__|\*|_)(.*)\1\.?$/.exec(stated)?.[2] ?? stated.replace(/(?<!\.)\.$/, '');
  return pieces(whole, subject, detail, result.trim(), fell?.[1]?.replaceAll('**', '').trim());
}

/** The last `→`, or whatever a keyboard makes of it: `->`, `-->`, `—>`, `=>`. */
function lastArrow(body: string): Span | null {
  const drawn = body.lastIndexOf('→');
  const typed = body.includes('>') ? [...body.matchAll(/[-–—=]{1,2}>/g)].at(-1) : undefined;
  if (typed && typed.index > drawn) return { from: typed.index, to: typed.index + typed[0].length };
  return drawn < 0 ? null : { from: drawn, to: drawn + 1 };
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

const PRINTERS: Record<Form, (parts: Parts, mark: MarkBase) => string> = {
  quote: ({ label, subject, detail, result, fell }, { owner, stamp }) =>
    spaced(
      `> **${label}:**`,
      owner && `[[${owner}]]:`,
      subject,
      detail && `(${detail})`,
      result && spaced('→', fell && `~~${fell}~~`, `**${result}**`),
      stamp && `<!-- ${stamp} -->`,
    ),
  heading: ({ label, subject, detail }, { stamp }) =>
    spaced(`## ${spaced(label, detail && `(${detail})`)}:`, subject, stamp && `<!-- ${stamp} -->`),
  inline: ({ detail = '', result = '' }, { stamp }) =>
    `[${result}](#roll "${detail.replace(/\\.|"/g, (sign) => (sign === '"' ? '\\"' : sign))}${stamp ? `, ${stamp}` : ''}")`,
};
