import { Document, isCollection, isMap, isScalar, parseDocument, visit, type Pair, type ParsedNode } from 'yaml';
import { frontMatterSpan, strayFrontMatter } from '../markdown/front-matter.ts';
import { lineNumberAt } from '../markdown/span.ts';
import type { TextChange } from '../text/changes.ts';

export interface FrontMatter {
  readonly data: Readonly<Record<string, unknown>>;
  /** Why it could not be read, in which case `data` is empty. */
  readonly fault?: string;
  /** The line of the page where that fault stands, if one can be named. */
  readonly faultLine?: number;
}

const LONGEST = 100_000;

const unreadable = (cause: string): FrontMatter => ({ data: {}, fault: `The front matter cannot be read: ${cause}` });

/** A no-break space comes with pasted text, and cannot be seen. */
function unreadableAt(text: string, at: number, message: string): FrontMatter {
  const faultLine = lineNumberAt(text, at);
  const hasHardSpace = /:\u00a0/.test(text.slice(lineStart(text, at)).split('\n', 1).join());
  const cause = hasHardSpace
    ? `line ${faultLine} has a no-break space after its colon. Type a plain one.`
    : `${message}. See line ${faultLine}.`;
  return { ...unreadable(cause), faultLine };
}

/** With `asText`, every value is read as the player typed it, so that a title of `007` is not the number 7. */
export function readFrontMatter(text: string, asText = false): FrontMatter {
  const span = frontMatterSpan(text);
  if (!span) {
    return strayFrontMatter(text)
      ? unreadable('it must start on the very first line, and stand between two lines of ---.')
      : { data: {} };
  }
  if (span.to - span.from > LONGEST) return unreadable('it is longer than 100,000 characters.');
  try {
    const schema = asText ? 'failsafe' : 'core';
    const document = parseDocument(text.slice(span.from, span.to), {
      schema,
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: 'error',
    });
    const [error] = document.errors;
    // What is never closed is found only past the last line.
    if (error) return unreadableAt(text, Math.min(span.from + error.pos[0], span.to - 1), error.message);
    if (isMap(document.contents)) return { data: document.toJS() as Record<string, unknown> };
    return document.contents ? unreadable('each line needs a name, a colon, a space and a value.') : { data: {} };
  } catch (error) {
    return unreadable(`${(error as Error).message}.`);
  }
}

/**
 * The change that sets the value at `keys`, or removes it when `value` is undefined. It touches that value's source
 * alone, so comments, order and the spelling of other values stay. Throws if the front matter is broken.
 */
export function frontMatterChange(text: string, keys: readonly string[], value: unknown): TextChange {
  const span = frontMatterSpan(text);
  if (!span) {
    return { from: 0, to: 0, insert: value === undefined ? '' : `---\n${block(keys, value, '')}---\n\n` };
  }
  const { fault } = readFrontMatter(text);
  if (fault) throw new Error(fault);
  const source = text.slice(span.from, span.to);
  const change = changeWithin(source, parseDocument(source, { uniqueKeys: false }).contents, keys, value);
  return { ...change, from: change.from + span.from, to: change.to + span.from };
}

export function withFrontMatter(text: string, keys: readonly string[], value: unknown): string {
  const { from, to, insert } = frontMatterChange(text, keys, value);
  return text.slice(0, from) + insert + text.slice(to);
}

/** The change that gives a key of the top level another name. It is empty if there is no such key. */
export function keyChange(text: string, key: string, name: string): TextChange {
  const { from, to } = frontMatterSpan(text) ?? { from: 0, to: 0 };
  const { contents } = parseDocument(text.slice(from, to), { uniqueKeys: false });
  const pair = isMap(contents) ? pairCalled(contents.items, key) : undefined;
  if (!pair) return { from, to: from, insert: '' };
  return { from: from + pair.key.range[0], to: from + pair.key.range[1], insert: flow(name) };
}

type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

function pairCalled(pairs: readonly ParsedPair[], key: string): ParsedPair | undefined {
  return pairs.findLast((each) => String(each.key).toLowerCase() === key.toLowerCase());
}

function changeWithin(source: string, node: ParsedNode | null, keys: readonly string[], value: unknown): TextChange {
  const pairs: readonly ParsedPair[] = isMap(node) ? node.items : [];
  if (isMap(node) && node.flow) {
    const insert = flow(setIn(node.toJSON(), keys, value));
    return { from: node.range[0], to: node.range[1], insert };
  }
  const [key = '', ...rest] = keys;
  const first = pairs[0]?.key.range[0] ?? 0;
  const indent = ' '.repeat(first - lineStart(source, first));
  const pair = pairCalled(pairs, key);
  if (!pair) {
    const last = pairs.at(-1);
    const at = last ? pairEnd(source, last) : source.length;
    return { from: at, to: at, insert: value === undefined ? '' : block(keys, value, indent) };
  }
  if (rest.length > 0 && isMap(pair.value)) return changeWithin(source, pair.value, rest, value);
  if (rest.length === 0 && value !== undefined && pair.value && isOnOneLine(source, pair.value)) {
    const [from, to] = range(pair.value);
    return { from, to, insert: flow(value) };
  }
  const insert = value === undefined ? '' : block(keys, value, indent);
  return { from: lineStart(source, pair.key.range[0]), to: pairEnd(source, pair), insert };
}

function isOnOneLine(source: string, node: ParsedNode): boolean {
  return (
    (isScalar(node) || (isCollection(node) && node.flow === true)) && /^[^\n]+$/.test(source.slice(...range(node)))
  );
}

function range(node: ParsedNode): [number, number] {
  return [node.range[0], node.range[1]];
}

function lineStart(source: string, at: number): number {
  return at === 0 ? 0 : source.lastIndexOf('\n', at - 1) + 1;
}

function pairEnd(source: string, pair: ParsedPair): number {
  return source.indexOf('\n', (pair.value ?? pair.key).range[1] - 1) + 1 || source.length;
}

function setIn(data: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const map = typeof data === 'object' && !Array.isArray(data) ? (data as Record<string, unknown> | null) : null;
  return { ...map, [key]: setIn(map?.[key], rest, value) };
}

function flow(value: unknown): string {
  const style = { collectionStyle: 'flow', flowCollectionPadding: false, blockQuote: false, lineWidth: 0 } as const;
  const document = new Document(value);
  // A value stays on one line, so its own line breaks are escaped.
  visit(document, { Scalar: (_, node) => void (String(node.value).includes('\n') && (node.type = 'QUOTE_DOUBLE')) });
  return document.toString({ ...style, doubleQuotedAsJSON: true }).trimEnd();
}

function block(keys: readonly string[], value: unknown, indent: string): string {
  const lines = keys.map((key, depth) => `${indent}${'  '.repeat(depth)}${flow(key)}:`);
  return `${lines.join('\n')} ${flow(value)}\n`;
}
