import type { Shown } from '../../marks/kind.ts';

const MIXED = /\b(?:but|weak|partial|mixed|cost|complication|twist|tie)\b/i;
const BAD = /\b(?:no|not|miss(?:ed)?|fail(?:s|ed|ure)?|fumble|botch|setback|disaster|broken|lose|loss|defeat)\b/i;
const GOOD = /\b(?:yes|hit|success|succeeds?|triumph|crit(?:ical)?|pass(?:ed)?|win|victory|steady)\b/i;

/** The colour of an outcome, from its words alone, since a mark must be drawn without its game. */
export function toneOf(outcome: string): NonNullable<Shown['tone']> {
  const answer = /^(yes|no)\b/i.exec(outcome)?.[1]?.toLowerCase();
  if (answer) return answer === 'yes' ? 'yes' : 'no';
  return MIXED.test(outcome) ? 'accent' : BAD.test(outcome) ? 'no' : GOOD.test(outcome) ? 'yes' : 'accent';
}
