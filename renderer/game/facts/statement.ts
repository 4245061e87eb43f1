import { capitalised } from '#shared/marks/words.ts';
import { isYes, type Answer } from '#shared/systems/oracle/rules/answers.ts';

const VERB = /^(Is|Are|Was|Were|Has|Have|Had|Can|Could|Will|Would) (.+?)\?*$/i;
const TO_BE = /^(?:is|are|was|were)$/i;
const PRONOUN = /^(s?he|it|they|we|you|there) (.+)$/;
const NAME = /^(\[\[[^[\]]+\]\]|\p{Lu}\p{L}*(?: \p{Lu}\p{L}*)*(?= \p{Ll})) (.+)$/u;
const SHORT_SUBJECT = /^((?:the|an?|his|her|their|my|our|this|that) \S+) (\S+)$/;

/** Words that are seldom nouns. */
const NO_NOUN =
  /^(?:an?|the|my|your|his|her|its|our|their|this|that|these|those|me|him|it|us|them|(?:any|some|every|no)(?:one|body|thing)?|about|after|against|at|behind|by|for|from|here|in|inside|near|off|on|out|there|to|under|up|with|able|afraid|already|also|aware|be|been|ever|not|now|ready|so|still|too|very|\p{Ll}{3,}(?:ed|ing|ly)|[\p{Lu}[].*)$/u;

/** A name may only begin the subject, as in “Is Harrow market open?”. It is all of it if no noun can come next. */
function namedSubject(verb: string, rest: string): RegExpExecArray | null {
  const found = NAME.exec(rest);
  const [first = '', second] = found?.[2]?.split(' ') ?? [];
  const takesObject = !TO_BE.test(verb) && !/^be(?:en)?$/.test(second ?? '');
  return second === undefined || NO_NOUN.test(first) || (takesObject && NO_NOUN.test(second)) ? found : null;
}

const STATE = /^(?:\p{Ll}{3,}ed|open|shut|alive|dead|awake|asleep|empty|full|safe|broken|hidden|gone|lit)$/u;
const BEFORE_STATE = /^(?:all|almost|even|far|found|half|held|just|kept|left|less|long|more|quite|well|wide)$/;

/** Two words of a subject and then a state, as in “Is the cellar door locked?” or “Is Harrow market open?”. */
function longSubject(verb: string, rest: string): string[] | null {
  const [, subject = '', noun = '', state = ''] =
    /^((?:(?:the|an?|his|her|their) \S+|\p{Lu}\S*) (\S+)) (\S+)$/u.exec(rest) ?? [];
  return TO_BE.test(verb) && STATE.test(state) && !NO_NOUN.test(noun) && !BEFORE_STATE.test(noun)
    ? [rest, subject, state]
    : null;
}

/**
 * A first wording for an answer as a Fact: "Is the gate guarded?" and No give "The gate is not guarded". Where the
 * question's subject cannot be told for sure, a Yes gives its words as they are, and a No gives nothing.
 */
export function statementOf(question: string, answer: Answer): string {
  const [, verb = '', rest = ''] = VERB.exec(question) ?? [];
  const [, subject, predicate] =
    PRONOUN.exec(rest) ?? namedSubject(verb, rest) ?? SHORT_SUBJECT.exec(rest) ?? longSubject(verb, rest) ?? [];
  if (!subject) return isYes(answer) ? question.replace(/[?？؟]$/, '') : '';
  return capitalised(`${subject} ${verb.toLowerCase()}${isYes(answer) ? '' : ' not'} ${predicate}`);
}
