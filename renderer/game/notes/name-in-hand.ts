/** The name that the player means by “this”: the selection, a rolled name, or the capitalised words at the cursor. */
import type { EditorState } from '@codemirror/state';
import type { Mark } from '#shared/game/systems.ts';
import { LINK, readLink, unlink } from '#shared/markdown/links.ts';
import { INLINE } from '#shared/markdown/mark-syntax.ts';
import type { Span } from '#shared/markdown/span.ts';
import { once } from '#shared/once.ts';
import { isRoll } from '#shared/systems/rolls/roll.ts';
import { blockMarkOn, marksField, onLines } from '../../core/text/marks-field.ts';

export interface NameInHand {
  readonly name: string;
  /** What the table that gave it suggests. */
  readonly kind?: string;
  /** Where it stands as plain words. */
  readonly span?: Span;
}

const LONGEST_NAME = 80;

const KINDS_OF_TABLE: readonly (readonly [RegExp, string])[] = [
  [/settlement|place|town|village|city|location|region|planet|tavern|\binns?\b/i, 'place'],
  [/faction|guild|cult|\bclans?\b/i, 'faction'],
  [/item|treasure|weapon|artefact|artifact|ship/i, 'thing'],
  [/name|people|person|npc|character|callsign/i, 'person'],
];

const WORD = String.raw`\p{Lu}[\p{L}\p{M}]*(?:(?:-|['’](?!s\b))[\p{L}\p{M}]+)*`;
const PARTICLE = String.raw`(?:of|of the|the|de|van|von) |d['’]|[ae]l-`;
const capitalisedWords = once(
  () => new RegExp(String.raw`(?<![\p{L}\p{M}])${WORD}(?: (?:${PARTICLE})?${WORD})*`, 'gu'),
);
/** No name starts with one of these, wherever it stands. */
const SMALL_WORDS = `A An The And But Or So Then Now When While If As At In On To By For From With Only Even Later Is Was
  Does Did I He She It We They You`;
/** These have a capital because they start the sentence. Elsewhere it makes them part of the name: “Under Hill”. */
const FIRST_WORDS = `About Above Across After Again Against Already Also Although Among Are Around Because Before Behind
  Below Beneath Beside Between Beyond Both Can Could Despite Enter Eventually Finally Had Has Here How Inside Instead Into
  Just Luckily Maybe Meanwhile Might Must Near Neither Next No Nor Not Once Outside Over Past Perhaps Quickly Quietly
  Should Since Slowly Sometimes Soon Still Suddenly Surely That There Though Through Today Tomorrow Tonight Toward Towards
  Under Unless Until Were What Where Whether Why Without Would Yes Yesterday Yet`;
const opening = (words: string): RegExp =>
  new RegExp(`^(?:(?:${words.split(/\s+/).join('|')})(?:['’](?:m|d|ll|re|ve))?(?: (?:of )?(?:the )?|$))+`);
const [SMALL_WORD, FIRST_WORD] = [opening(SMALL_WORDS), opening(FIRST_WORDS)];
const IN_MID_SENTENCE = /\p{L},? [*_]*$/u;
/** What may stand between a name and the cursor. */
const AFTER = /^(?:['’]s)?[\s.,;:!?…"”’*_)]*$/;

export function rolledName(mark: Mark): NameInHand | undefined {
  const table = isRoll(mark) ? mark.throws[0]?.table : undefined;
  if (!isRoll(mark) || !table || mark.result.length > LONGEST_NAME) return undefined;
  return { name: tidy(mark.result), kind: KINDS_OF_TABLE.find(([pattern]) => pattern.test(table))?.[1] };
}

const tidy = (words: string): string => unlink(words).replace(/^[\s*_"“‘]+|(?:['’]s)?[\s*_.,;:!?"”’]*$/g, '');

export function nameInHand(state: EditorState): NameInHand | undefined {
  const { from, to, empty, head } = state.selection.main;
  if (!empty) return selected(state.sliceDoc(from, to), from);
  const line = state.doc.lineAt(head);
  if (!line.text.trim() || blockMarkOn(state, line.number)) return markAtOrAbove(state, line.number);

  const column = head - line.from;
  const isAtHand = (start: number, end: number): boolean => start <= column && AFTER.test(line.text.slice(end, column));
  const inline = onLines(state.field(marksField).marks, line.number).findLast(
    ({ columns }) => columns && isAtHand(...columns),
  );
  if (inline) return rolledName(inline.mark);
  const atHand = (pattern: RegExp): RegExpExecArray | undefined =>
    [...line.text.matchAll(pattern)].findLast(({ 0: words, index }) => isAtHand(index, index + words.length));
  const link = atHand(LINK);
  if (link) return { name: readLink(link[1] ?? '').target };
  const words = atHand(capitalisedWords());
  const name = words && withoutOpening(words[0], line.text.slice(0, words.index));
  if (!words || !name) return undefined;
  const end = line.from + words.index + words[0].length;
  return { name, span: { from: end - name.length, to: end } };
}

function withoutOpening(words: string, before: string): string {
  return (IN_MID_SENTENCE.test(before) ? words : words.replace(FIRST_WORD, '')).replace(SMALL_WORD, '');
}

function selected(source: string, from: number): NameInHand {
  const name = tidy(source.replace(INLINE, '$1'));
  if (name.includes('\n') || name.length > LONGEST_NAME) throw new Error('Select only the name.');
  const at = source.includes('[') ? -1 : source.indexOf(name);
  return { name, ...(at >= 0 && { span: { from: from + at, to: from + at + name.length } }) };
}

function markAtOrAbove(state: EditorState, start: number): NameInHand | undefined {
  let line = start;
  while (line > 1 && !state.doc.line(line).text.trim()) line--;
  const found = blockMarkOn(state, line);
  return found && rolledName(found.mark);
}
