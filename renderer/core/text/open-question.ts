import type { Question } from './question.ts';

const VERB = String.raw`(?:is|are|was|were|do|does|did|has|have|had|could|would|should|might|must)(?:n['’]t)?|am|can(?:['’]t|not)?|will|won['’]t|shall|may`;
const LEAD = String.raw`^[\s"'“‘(]*(?:(?:and|but|so|then|now|just|to|for|from|with|by|in|at|on|of) )*`;

const CLOSED = new RegExp(String.raw`${LEAD}(?:${VERB})\b`, 'i');

/** “When she wakes” and “Where the road forks” ask nothing, so those two words need their verb. */
const OPEN = new RegExp(
  String.raw`${LEAD}(?:(?:who|whom|whose|what|which|why|how)\b|(?:when|where)(?:['’]s\b| (?:${VERB}|else|exactly|next|now|to)\b|[?!]*$))`,
  'i',
);

/** Whether Yes and No are no answer to it. That is told in English alone, and never of a question with Facts weighed. */
export function isOpenQuestion({ words, weighing }: Question): boolean {
  const asking = words.split(/[,;:—]/).find((clause) => OPEN.test(clause) || CLOSED.test(clause));
  return asking !== undefined && OPEN.test(asking) && !weighing.trim();
}
