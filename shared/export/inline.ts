/** One line of a page as markdown that any reader shows properly, and that holds no script. */
import { GRAMMAR } from '../game/marks.ts';
import { ironVaultSpan, ironVaultWords } from '../iron-vault/mechanics.ts';
import { ADDRESS, IMAGE_FILE, inBrackets, WEB_ADDRESS } from '../markdown/addresses.ts';
import { CODE_SPAN } from '../markdown/code.ts';
import { LINK, readLink } from '../markdown/links.ts';
import { INLINE, STAMP } from '../markdown/mark-syntax.ts';
import { singleSpaced } from '../pages/names.ts';
import { kindName } from './mark-kinds.ts';
import type { ExportOptions } from './options.ts';
import type { StoryNames } from './story-names.ts';

export interface InlineOptions extends Pick<ExportOptions, 'style' | 'kinds'> {
  readonly names: StoryNames;
  /** Keeps this page's footnotes apart from those of the others. */
  readonly id: string;
  /** The page's `[label]: address` lines, by lower-case label. */
  readonly references: ReadonlyMap<string, string>;
  /** Where the export keeps the image that the page calls `address`, or null if it cannot have it. */
  image(address: string): string | null;
  /** Takes a roll with its dice, as markdown, where they would break the sentence. */
  setAside(roll: string): void;
}

/** The tags that stay tags. None takes an attribute. */
export const HARMLESS_TAGS = 'b|i|u|s|em|strong|del|ins|sub|sup|kbd|mark|small';

/** The pattern of a footnote's `[^name]`. It captures the name. */
export const FOOTNOTE = String.raw`\[\^([^\s[\]]{1,50})\]`;

const LABEL = String.raw`(?:\\.|[^[\]\\]|\[(?:\\.|[^[\]\\]){0,500}\]){0,1000}`;

/** What could turn the `]` before it into the middle of a link, as it stands or once it is rewritten. */
const MAY_LINK = String.raw`[(:[<\`]|!\[`;

type Rewrite = (options: InlineOptions, whole: string, ...groups: string[]) => string;

const REWRITES: readonly (readonly [pattern: string, rewrite: Rewrite])[] = [
  [String.raw`\\([^])`, (_, whole, sign = '') => ('→−×'.includes(sign) ? sign : whole)],
  [CODE_SPAN.source, codeSpan],
  [`(!?)${INLINE.source}(?=([\\w'’-]?))`, roll],
  [`(!?)${LINK.source}`, wikiLink],
  [`${FOOTNOTE}(:?)`, ({ id }, _, name = '', colon = '') => `[^${id}-${name.replace(/[^\p{L}\p{N}]/gu, '-')}]${colon}`],
  [String.raw`(!?)\[(${LABEL})\]${ADDRESS}`, link],
  [String.raw`(!?)\[([^[\]\\]{1,200})\](?:\[([^[\]\\]{0,200})\])?(?!${MAY_LINK})`, reference],
  [
    String.raw`==([^\s=](?:[^=]{0,1000}[^\s=])?)==`,
    (options, _, text = '') => `<mark>${portable(text, options)}</mark>`,
  ],
  [String.raw`<img\s([^<>]{1,2000})>`, imageTag],
  [String.raw`<(?:/?(?:${HARMLESS_TAGS})|br ?/?|(?:https?://|mailto:)[^\s<>"]{1,2000})>`, (_, whole) => whole],
  // GitHub strikes out `~two~` and sets `$x$` as a formula, and pandoc raises `^this^`. A bare address takes no escapes.
  [String.raw`~~+|~(?<=(?:https?://|www\.)[^\s<>()]{1,300})`, (_, whole) => whole],
  [String.raw`~|\$(?=[^$]{0,2000}\$)|\^(?=[^\s^[]{1,200}\^)`, (_, whole) => `\\${whole}`],
  // What is left could open a tag, a link, code or one of pandoc's attribute lists.
  [String.raw`<(?![\s\d=])|\](?!\(https?://)(?=${MAY_LINK})|[\`{]`, (_, whole) => `\\${whole}`],
];

const groupsIn = (pattern: string): number => (new RegExp(`${pattern}|`).exec('')?.length ?? 1) - 1;
const TOKEN = new RegExp(REWRITES.map(([pattern]) => `(${pattern})`).join('|'), 'iy');
const RULES = REWRITES.map(([pattern, rewrite]) => ({ groups: groupsIn(pattern), rewrite }));
/** Where a token can start. Looking for these alone is much quicker than trying every pattern at each letter. */
const SIGN = /[\\`[\]<{!=~$^]/g;

export function portable(text: string, options: InlineOptions): string {
  let done = '';
  let from = 0;
  for (SIGN.lastIndex = 0; SIGN.test(text);) {
    TOKEN.lastIndex = SIGN.lastIndex - 1;
    const token = TOKEN.exec(text);
    if (!token) continue;
    done += text.slice(from, token.index) + rewritten(token, options);
    SIGN.lastIndex = from = token.index + token[0].length;
  }
  return done + text.slice(from);
}

function rewritten(token: RegExpExecArray, options: InlineOptions): string {
  let at = 1;
  for (const { groups, rewrite } of RULES) {
    if (token[at++] !== undefined) return rewrite(options, token[0], ...token.slice(at, at + groups));
    at += groups;
  }
  return token[0];
}

/** Plain words, such that markdown reads nothing into them. */
export function escapeMarkdown(text: string): string {
  return singleSpaced(text).replace(/[\\`*_~[\]<>|${]|&(?=[#\w]+;)|#(?=#*$)/g, '\\$&');
}

function codeSpan({ style, kinds, names }: InlineOptions, whole: string): string {
  const shown = ironVaultSpan(whole.slice(1, -1));
  if (!shown) return whole;
  if (!(kinds[shown.label] ?? style !== 'story')) return '';
  const told = style === 'answers' || style === 'story' ? { ...shown, notes: [], working: undefined } : shown;
  return `*${escapeMarkdown(names.disguise(ironVaultWords(told)))}*`;
}

const TIMES = new RegExp(`(?:,|; ?rerolled) ${STAMP}`, 'g');
/** One throw, and no table's: `2d6+1: 4 3`. */
const PLAIN_DICE = /^\d*d[\dF%][^,;#:]{0,20}(?::[\d −-]{1,20})?$/i;

function keepsDice({ style, kinds }: InlineOptions, result: string, title: string): boolean {
  if (style !== 'full') return false;
  const read = Object.values(kinds).includes(false) && GRAMMAR.readInline(result, title);
  return !read || !('mark' in read) || kinds[kindName(read.mark)] !== false;
}

/** The `!` of “Ambush!” before a roll makes no image of it. `next` is a sign that carries its word on, as in `3-day`. */
function roll(options: InlineOptions, _: string, bang = '', result = '', title = '', next = ''): string {
  const told = keepsDice(options, result, title) && title.replace(TIMES, '').replace(`drew ${result}, `, '');
  const detail = told && options.names.disguise(told, escapeMarkdown);
  if (!detail) return bang + portable(result, options);
  const withDice = portable(`${result} (${detail})`, options);
  if (!next && PLAIN_DICE.test(detail)) return bang + withDice;
  options.setAside(withDice);
  return bang + portable(result, options);
}

function wikiLink(options: InlineOptions, _: string, embed = '', inner = ''): string {
  const { target, label } = readLink(inner);
  if (!embed || !IMAGE_FILE.test(target)) return escapeMarkdown(options.names.linkWords(inner));
  return image(options, escapeMarkdown(label ?? ''), target.replaceAll('%', '%25'));
}

function image(options: InlineOptions, label: string, address: string): string {
  // Obsidian takes a number after the bar for a width.
  const alt = label.replace(/(?:^|\\?\|) ?\d{1,4}(?:x\d{1,4})?$/, '');
  const href = options.image(address);
  return href === null ? alt : `![${alt}](${inBrackets(href)})`;
}

/** A link out to the web stays a link. Any other has nowhere to lead, so it gives its words. */
function link(options: InlineOptions, _: string, embed = '', label = '', written = ''): string {
  const address = written.replace(/^<|>$/g, '').trim();
  const text = portable(label, options);
  if (embed) return image(options, text, address);
  return WEB_ADDRESS.test(address) ? `[${text}](${inBrackets(address)})` : text;
}

/** Labels would clash between the pages of one file, so each use is given its address. */
function reference(options: InlineOptions, whole: string, embed = '', label = '', name = ''): string {
  const address = options.references.get((name || label).toLowerCase());
  if (address !== undefined) return link(options, whole, embed, label, address);
  return whole.replace(/[^[\]]+/g, (words) => portable(words, options));
}

function imageTag(options: InlineOptions, _: string, attributes = ''): string {
  const value = (name: string): string =>
    new RegExp(`(?:^|\\s)${name}=(["'])(.*?)\\1`, 'i').exec(attributes)?.[2] ?? '';
  return image(options, escapeMarkdown(value('alt')), value('src'));
}
