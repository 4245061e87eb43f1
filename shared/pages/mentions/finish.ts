/** The name that a writer has begun. */
import { isCommon } from './common-words.ts';
import type { Name, Names } from './names.ts';

const FEWEST_LETTERS = 3;
/** The last few words before the cursor, each with all that follows it. */
const WORD_START = /(?<=^|[\s"“‘«(*_—–])\p{L}/gu;
const LONGEST_BEGINNING = 40;

const BY_BEGINNING = new WeakMap<Names, Map<string, Name[]>>();

const lower = (text: string): string => text.toLowerCase().replaceAll('’', "'");

function beginningWith(names: Names, typed: string): Name[] {
  let index = BY_BEGINNING.get(names);
  if (!index) {
    BY_BEGINNING.set(names, (index = new Map()));
    for (const name of names.all) {
      const key = lower(name.text.slice(0, FEWEST_LETTERS));
      const known = index.get(key);
      if (known) known.push(name);
      else index.set(key, [name]);
    }
  }
  const wanted = lower(typed);
  return index.get(wanted.slice(0, FEWEST_LETTERS))?.filter(({ text }) => lower(text).startsWith(wanted)) ?? [];
}

/** Whether these words are more likely the start of a name than of anything else. */
function isTelling(typed: string): boolean {
  const [first = '', ...others] = typed.split(' ');
  const last = others.at(-1);
  if (last === undefined) return /^\p{Lu}/u.test(first) && !isCommon(lower(first));
  return /^\p{Lu}/u.test(last) || (last.length >= FEWEST_LETTERS && !isCommon(lower(last)));
}

/**
 * What is left to type of the name that `before`, the text up to the cursor, ends in the start of. Of several names it
 * takes the one that `before` last used.
 */
export function restOfName(before: string, names: Names): string {
  const from = Math.max(0, before.length - LONGEST_BEGINNING);
  const tail = before.slice(from).replace(/^[^]*\n/, '');
  for (const { index } of tail.matchAll(WORD_START)) {
    const typed = tail.slice(index);
    const fitting = typed.length >= FEWEST_LETTERS && isTelling(typed) ? beginningWith(names, typed) : [];
    if (fitting.length === 0) continue;
    if (fitting.some(({ text }) => text.length === typed.length)) return '';
    const used = fitting.map(({ text }) => (before.includes(text) ? before.lastIndexOf(text) + text.length : -1));
    return fitting[used.indexOf(Math.max(...used))]?.text.slice(typed.length) ?? '';
  }
  return '';
}
