/** Iron Vault keeps a campaign, a character, a progress track or a clock in the front matter of a page of its own. */
import { frontMatterSpan } from '../../markdown/front-matter.ts';
import { readFrontMatter } from '../../pages/front-matter.ts';
import { fieldsOf, textOf, type Fields } from '../../tables/read/fields.ts';
import { readFigure } from '../../text/figures.ts';

export interface VaultRecord {
  readonly path: string;
  /** In lower case: `campaign`, `character`, `progress`, `clock`. */
  readonly kind: string;
  /** By `fieldKey`, each as it was typed. */
  readonly fields: Fields;
  /** Why its front matter cannot be read. */
  readonly fault?: string;
}

const KIND_LINE = /^\W{0,3}iron[-_ ]vault[-_ ]kind\W{0,2}:\W{0,3}(\w+)/im;
const IN_TEMPLATES = /(?:^|\/)[^/]*templates?\//i;

/** `tracktype`, from `Track-Type` or `track_type`. */
export const fieldKey = (key: string): string => key.toLowerCase().replace(/[-_\s]/g, '');

export function keyed(value: unknown): Fields {
  return Object.fromEntries(Object.entries(fieldsOf(value)).map(([key, each]) => [fieldKey(key), each]));
}

/** The kind that a page's front matter gives it. A template's is not the kind of anything in play. */
export function vaultKind(path: string, frontMatter: unknown): string {
  const kind = textOf(keyed(frontMatter).ironvaultkind).toLowerCase();
  return kind && IN_TEMPLATES.test(path) ? 'template' : kind;
}

/** Undefined for a page that is not one of Iron Vault's. */
export function readRecord(path: string, text: string): VaultRecord | undefined {
  const stated = KIND_LINE.exec(text.slice(0, frontMatterSpan(text)?.to))?.[1];
  if (!stated) return undefined;
  const { data, fault } = readFrontMatter(text, true);
  const kind = vaultKind(path, fault ? { ironvaultkind: stated } : data);
  return kind && kind !== 'template' ? { path, kind, fields: keyed(data), fault } : undefined;
}

export const isTicked = (value: unknown): boolean => /^(?:true|yes|on|⬢)$/i.test(textOf(value));

const isBlank = (value: unknown): boolean => typeof value !== 'object' && /^(?:null|~)?$/i.test(textOf(value));

export const wordsOf = (value: unknown): string => (isBlank(value) ? '' : textOf(value));

/** Undefined if it is left out. Throws, naming it, if it is anything but a whole number within these limits. */
export function numberOf(value: unknown, name: string, least: number, most = Infinity): number | undefined {
  if (isBlank(value)) return undefined;
  const number = readFigure(textOf(value).replace(/\.0+$/, ''));
  if (number !== null && number >= least && number <= most) return number;
  const range = most === Infinity ? `from ${least} up` : `from ${least} to ${most}`;
  throw new Error(`its ${name} is “${textOf(value) || JSON.stringify(value)}”, and not a whole number ${range}`);
}
