/** A mark as markup that is both HTML and XHTML, for the window and for every book. `marks.css` is its style. */
import { LINK, linkText, unlink } from '../../markdown/links.ts';
import type { Picture, Shown, SmallPrint } from '../kind.ts';
import { smallPrintOf } from '../small-print.ts';
import { spaced } from '../words.ts';
import { drawDice } from './dice.ts';
import { escapeMarkup } from './escape.ts';

/** A mark as it is shown, with whose it is: a `[[link]]`, or a name in plain words. */
export interface Owned extends Shown {
  readonly owner?: string;
}

/** A longer result is a sentence, and is set under the line and not at its end. */
const LONGEST_VERDICT = 44;

/** A player's words, with each `[[link]]` drawn as its name. `data-link` holds what it points at. */
function drawWords(text: string): string {
  if (!text.includes('[[')) return escapeMarkup(text);
  const link = (inner: string): string =>
    `<span data-link="${escapeMarkup(inner)}">${escapeMarkup(linkText(inner))}</span>`;
  return text
    .split(LINK)
    .map((piece, index) => (index % 2 ? link(piece) : escapeMarkup(piece)))
    .join('');
}

const span = (name: string, inner: string | undefined): string =>
  inner ? `<span class="mark-${name}">${inner}</span>` : '';
const struck = (text: string): string => `<s>${drawWords(text)}</s>`;

export function drawPicture({ svg, image }: Picture): string {
  if (!image) return svg();
  return `<img src="${escapeMarkup(image.source)}" class="${spaced('mark-image', image.isReversed && 'mark-reversed')}" alt="" />`;
}

/** Whether the words hold a name, or start with its first word, as “Kira swears” does for Kira Okoye. */
function names(words: string, name: string): boolean {
  const [first = ''] = name.split(' ');
  return words.includes(name) || (!/^(?:the|an?)$/i.test(first) && words.startsWith(`${first} `));
}

/** What leads the line, and what is noted after it ahead of the mark's own notes. */
function headOf({ role, label, owner, subject, lead, picture, result }: Owned): [lead: string, ...notes: string[]] {
  const isNamed = owner && lead && names(unlink(lead), unlink(owner));
  const about = [!isNamed && owner, subject].filter(Boolean).join(': ');
  const [first = label, ...rest] = [lead, picture && result, about, role === 'scene' && label].filter(
    (each): each is string => Boolean(each),
  );
  return [first, ...rest];
}

/** A mark that is not bookkeeping, as one line: its words, its circumstances, its dice and its result. */
export function drawLine(shown: Owned): string {
  const { picture, notes = [], dice = [], working, result = '', fell } = shown;
  const [lead, ...first] = headOf(shown);
  const noted = [...first, ...notes].map((note) => (typeof note === 'string' ? drawWords(note) : struck(note.struck)));
  const verdict = spaced(fell && struck(fell), !picture && drawWords(result));
  const isLong = unlink(result).length > LONGEST_VERDICT;
  const parts = spaced(
    picture &&
      `<span class="mark-picture" role="img" aria-label="${escapeMarkup(picture.name)}">${drawPicture(picture)}</span>`,
    span('words', spaced(span('lead', drawWords(lead)), span('notes', noted.join('\u00a0· ')))),
    span('thrown', spaced(span('working', working && escapeMarkup(working)), dice.length > 0 && drawDice(dice))),
    span(isLong ? 'passage' : 'result', verdict),
    span('says', shown.says && escapeMarkup(shown.says)),
  );
  return `<span class="mark-line">${parts}</span>`;
}

/** What stands between two phrases of small print. */
export const DOT = span('dot', ' ');

function drawPhrase([before, strong, after = '']: SmallPrint): string {
  return `<span class="mark-small">${drawWords(before)}<b>${drawWords(strong)}</b>${drawWords(after)}</span>`;
}

/** Whether a mark is left undrawn in the row that `head` starts. */
export function isLeftOut({ isImplied = false }: Shown, head: Shown | undefined): boolean {
  return isImplied && head?.role !== 'change';
}

/** A mark as it stands in the row that `head` starts. Under its owner's roll, bookkeeping says less. */
export function drawMark(shown: Owned, head: Owned = shown): string {
  if (shown.role !== 'change') return drawLine(shown);
  const isUnder = head.role !== 'change' && head.owner === shown.owner;
  return drawPhrase((isUnder && shown.under) || smallPrintOf(shown, shown.owner));
}

/** The classes of the block that holds a row, which give it its bar and its colour. */
export function rowClass({ role, tone }: Shown): string {
  if (role === 'change') return 'mark-row mark-books';
  const colour = role === 'table' && (tone ?? 'accent') === 'accent' ? 'twist' : tone;
  return colour ? `mark-row mark-${colour}` : 'mark-row';
}

/** All that stands in one row: a roll with what it brought about, or some bookkeeping. */
export function drawRow(row: readonly Owned[]): string {
  const marks = row.filter((shown) => !isLeftOut(shown, row[0])).map((shown) => drawMark(shown, row[0]));
  const line = row[0]?.role === 'change' ? '' : marks.shift();
  return spaced(line, span('print', marks.map((phrase) => span('phrase', phrase)).join(DOT)));
}
