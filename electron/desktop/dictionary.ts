/** The thread that holds the English dictionary. */
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import affixes from 'dictionary-en/index.aff?raw';
import stems from 'dictionary-en/index.dic?raw';
import nspell from 'nspell';

/** The search for corrections grows with the square of a word's length. */
const LONGEST_WORD = 24;

const english = nspell(affixes, stems);

/** Dice, numbers and words in another script are not the dictionary's to judge. */
const LATIN_WORD = /^[\p{Script=Latin}'’]{2,}$/u;

const dictionary = {
  misspelt: (words: readonly string[]): string[] =>
    words.filter((word) => LATIN_WORD.test(word) && !english.correct(word)),
  suggest: (word: string): string[] => (word.length > LONGEST_WORD ? [] : english.suggest(word)),
};

export type Dictionary = typeof dictionary;

if (parentPort) expose(dictionary, nodeEndpoint(parentPort));
