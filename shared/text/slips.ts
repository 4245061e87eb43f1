/** Telling a misspelled word from another word. */

/** What is left of each word without the start and the end that they share. */
function differences(one: string, other: string): [string, string] {
  const shorter = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < shorter && one[start] === other[start]) start++;
  while (end < shorter - start && one.at(-1 - end) === other.at(-1 - end)) end++;
  return [one.slice(start, one.length - end), other.slice(start, other.length - end)];
}

/** Whether two words differ only in one short stretch, as a slip of the hand leaves them. */
export function isNear(one: string, other: string): boolean {
  const [own, others] = differences(one, other);
  const shared = one.length - own.length;
  return Math.min(one.length, other.length) > 2 && shared >= 2 && Math.max(own.length, others.length) <= 2;
}

/** The same but stricter: they differ by at most one letter, or by two that have changed places. */
export function isOneSlip(one: string, other: string): boolean {
  const [own, others] = differences(one, other);
  return Math.max(own.length, others.length) <= 1 || (own.length === 2 && others === `${own[1]}${own[0]}`);
}
