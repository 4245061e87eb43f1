/** Where sentences end. */
import type { EditorState } from '@codemirror/state';
import { takeAsides } from '#shared/markdown/private.ts';
import type { Span } from '#shared/markdown/span.ts';

const STOP = /[.!?…؟]["'”’»)*_]{0,4}\s+(?![\s\p{Ll}])|[.!?؟]\s+|[。！？][」』]?(?![」』！？])/gu;

const TITLES =
  'Mrs?|Ms|Mx|Messrs|Mme|Mlle|Dr|Prof|Rev|Fr|Br|Sr|St|Hon|Gov|Sen|Pres|Adm|Capt|Cpt|Cmdr|Col|Cpl|Gen|Lt|Maj|Pvt|Sgt|Insp|Det|Mt|Ft';
const ABBREVIATION = new RegExp(String.raw`(?:^|[\s(“"])(?:${TITLES}|vs|cf|e\.g|i\.e|[A-HJ-Z])$`);
const BEFORE_A_NUMBER = /(?:^|[\s(])(?:nos?|vol|ch|pp?|fig|lvl|approx|ca?)$/i;
const DOTTED = /\.\S*$/;
const SHORT_NAME = /(?:^|\s)\p{Lu}\p{L}{0,5}$/u;

export const OPENS_QUESTION =
  /^[\s>*_-]*(?:(?:Is|Are|Was|Were|Do|Does|Did|Has|Have|Had|Could|Would|Should|Might|Must)(?:n['’]t)?|Am|Can(?:['’]t)?|Will|Won['’]t|Shall|May|Wh(?:o|at|ere|en|y|ich|ose)|How)\b/;

const ALSO_A_NAME = /^(?:Will|May|Who|How|Do|Can)\b/;

/** `maybe` is a stop after what could be a name or an abbreviation that no list knows: `Is Supt. Vane in?` */
function endsSentence(text: string, at: number, next: number): 'yes' | 'maybe' | 'no' {
  if (text[at] !== '.') return 'yes';
  const [before, first] = [text.slice(Math.max(0, at - 8), at), text.charAt(next)];
  const isNumbering = at <= 8 && /^\s*\d+$/.test(before);
  if (isNumbering || (/\d/.test(first) && BEFORE_A_NUMBER.test(before))) return 'no';
  if (ABBREVIATION.test(before)) {
    const after = text.slice(next, next + 40);
    return OPENS_QUESTION.test(after) && !ALSO_A_NAME.test(after) ? 'yes' : 'no';
  }
  const isCapital = /\p{Lu}/u.test(first);
  if (before.endsWith('.') && !isCapital) return 'no';
  return !isCapital || SHORT_NAME.test(before) || DOTTED.test(before) ? 'maybe' : 'yes';
}

/** Where each sentence but the first starts, or may. */
function stopsIn(text: string): { next: number; ends: string }[] {
  return [...text.matchAll(STOP)]
    .map(({ 0: stop, index }) => ({ next: index + stop.length, ends: endsSentence(text, index, index + stop.length) }))
    .filter(({ next, ends }) => next < text.length && ends !== 'no');
}

/** The sentence of `text` that `at` is in, or has just left. */
export function sentenceAround(text: string, at: number): Span {
  const starts = stopsIn(text).map(({ next }) => next);
  return { from: starts.findLast((start) => start < at) ?? 0, to: starts.find((start) => start >= at) ?? text.length };
}

/** Where the question that ends `text` starts. */
export function lastSentenceStart(text: string): number {
  const stops = stopsIn(text);
  const starts = [{ next: 0, ends: 'yes' }, ...stops];
  // Doubtful stops are passed only on the way back to words that open a question.
  const opening = starts
    .slice(starts.findLastIndex(({ ends }) => ends === 'yes'))
    .findLast(({ next }) => OPENS_QUESTION.test(text.slice(next, next + 40)));
  return (opening ?? starts.at(-1))?.next ?? 0;
}

/** Whether the cursor is within a sentence, where a roll belongs inline. */
export function inMidSentence({ doc, selection }: EditorState): boolean {
  const { head } = selection.main;
  const line = doc.lineAt(head);
  const before = takeAsides(doc.sliceString(Math.max(line.from, head - 2000), head))
    .words.trim()
    .slice(-40);
  return before !== '' && (head < line.to || !/(?:[.!?…。！？؟]["'”’»」』)*_]{0,3}|-->)$/.test(before));
}
