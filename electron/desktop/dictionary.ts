/** The thread that holds the English dictionary. Its `workerData` is the system's language. */
import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import britishAffixes from 'dictionary-en-gb/index.aff?raw';
import britishStems from 'dictionary-en-gb/index.dic?raw';
import americanAffixes from 'dictionary-en/index.aff?raw';
import americanStems from 'dictionary-en/index.dic?raw';
import nspell from 'nspell';

/** The search for corrections grows with the square of a word's length. */
const LONGEST_WORD = 24;

const isBritish = /^en[-_](?!US|PH)/i.test(workerData as string);
const english = isBritish ? nspell(britishAffixes, britishStems) : nspell(americanAffixes, americanStems);

/** Dice, numbers and words in another script are not the dictionary's to judge. */
const LATIN_WORD = /^[\p{Script=Latin}'’]{2,}$/u;

const dictionary = {
  misspelt: (words: readonly string[]): string[] =>
    words.filter((word) => LATIN_WORD.test(word) && !english.correct(word)),
  suggest: (word: string): string[] => (word.length > LONGEST_WORD ? [] : english.suggest(word)),
};

export type Dictionary = typeof dictionary;

if (parentPort) expose(dictionary, nodeEndpoint(parentPort));
