import { ownedKey } from '../../ledger/key.ts';
import type { Die, Draft, MarkKind, Shown } from '../../marks/kind.ts';
import { struckFor } from '../../marks/overruling.ts';
import { escapeWords, words } from '../../marks/words.ts';
import { sameName } from '../../pages/names.ts';
import { renamingOn, isAboutSame, lacksColon, nameAmong, type Named } from '../sheets/named.ts';
import { readCircumstances, showCircumstances, writeCircumstances, type Circumstances } from './circumstances.ts';
import { DISCOVERY_FACE, OUTCOMES, succeeds, type Outcome } from './rules/check.ts';
import { sidesOf } from './rules/tiers.ts';
import type { SkillsState, Pending } from './state.ts';
import type { XpMark } from './xp.ts';

export interface CheckMark extends Named, Circumstances {
  readonly kind: 'check';
  /** The result that stands. */
  readonly outcome: Outcome;
  /** What the dice said, when the player has overruled or softened it. */
  readonly fell?: Outcome;
  /** Only on a Critical success. */
  readonly discovery?: true;
  /** Only on a Catastrophe: the player has taken rattled nerves for the next try. */
  readonly rattled?: true;
}

const SPELLINGS: Record<Outcome, RegExp> = {
  Catastrophe: /^catastroph(e|ic failure)$/i,
  Failure: /^fail(ure|ed|s)?$/i,
  'Near miss': /^near[- ]?miss$/i,
  Success: /^succe(ss|eds|eded)$/i,
  'Great success': /^great( success)?$/i,
  'Critical success': /^crit(ical)?( success)?$/i,
};

export const OUTCOME_TONES: Record<Outcome, NonNullable<Shown['tone']>> = {
  Catastrophe: 'no',
  Failure: 'no',
  'Near miss': 'accent',
  Success: 'yes',
  'Great success': 'yes',
  'Critical success': 'twist',
};

const AFTERMATH = /,? (?:with |and )?(?:(?:a )?(discovery)|(rattled)(?: nerves)?)$/i;

function readOutcome(text: string): Outcome | undefined {
  const bare = text.replace(/[.!]$/, '').replace(AFTERMATH, '');
  return OUTCOMES.find((outcome) => SPELLINGS[outcome].test(bare));
}

function resultWords({ outcome, discovery, rattled }: CheckMark): string {
  return outcome + (discovery ? ', with a Discovery' : rattled ? ', rattled nerves' : '');
}

function diceOf({ tier, faces, insight, discoveryDie }: CheckMark): Die[] {
  return [
    ...(faces ?? []).map((face) => ({ sides: sidesOf(tier ?? 'Novice'), face })),
    ...(insight ? [{ sides: 6, face: insight.face, lit: insight.bonus > 0 }] : []),
    ...(discoveryDie ? [{ sides: 4, face: discoveryDie, lit: discoveryDie === DISCOVERY_FACE }] : []),
  ];
}

/** What a check leaves for the next try. It follows the result that stands. */
function effectOf({ outcome, rattled }: CheckMark): Pending['effect'] | undefined {
  return outcome === 'Near miss' ? 'insight' : rattled ? 'nerves' : undefined;
}

/** The check with another outcome standing. A Discovery follows the outcome, and rattled nerves are dropped. */
export function overruled(mark: CheckMark, outcome: Outcome): CheckMark {
  const discovery = outcome === 'Critical success' && mark.discoveryDie === DISCOVERY_FACE;
  return {
    ...mark,
    outcome,
    fell: struckFor(outcome, { result: mark.outcome, fell: mark.fell }),
    discovery: discovery || undefined,
    rattled: undefined,
  };
}

export const checkKind: MarkKind<CheckMark, SkillsState> = {
  kind: 'check',
  form: 'quote',
  labels: ['Check'],
  example: '> **Check:** [[Synthia]]: Lockpicking (Journeyman 2d8, smoke +2, needs 12: 5 6 = 11) → **Near miss**',

  read({ subject, detail = '', result = '', fell: struck }) {
    const outcome = readOutcome(result);
    if (!outcome) return `A check needs one of these results after the arrow: ${OUTCOMES.join(', ')}.`;
    const fell = struck && readOutcome(struck);
    const [, discovery, rattled] = AFTERMATH.exec(result) ?? [];
    const mark: Draft<CheckMark> = { kind: 'check', name: words(subject), ...readCircumstances(detail), outcome };
    if (fell) mark.fell = fell;
    if (discovery && outcome === 'Critical success') mark.discovery = true;
    if (rattled && outcome === 'Catastrophe') mark.rattled = true;
    return mark;
  },

  formerly: ({ attempt, ...mark }, { detail = '' }) =>
    attempt ? { ...mark, ...readCircumstances(detail, false) } : null,

  write: (mark) => ({
    label: 'Check',
    subject: escapeWords(mark.name),
    detail: writeCircumstances(mark),
    result: resultWords(mark),
    fell: mark.fell,
  }),

  show(mark) {
    const { faces, insight, total, fell } = mark;
    return {
      role: 'action',
      label: 'Check',
      subject: mark.name,
      ...(mark.attempt && { lead: mark.attempt }),
      notes: showCircumstances(mark),
      dice: diceOf(mark),
      ...(faces && insight && total && { working: `${faces[0] + faces[1]} + ${insight.bonus} = ${total}` }),
      result: resultWords(mark),
      ...(fell && { fell }),
      tone: OUTCOME_TONES[mark.outcome],
    };
  },

  renamed(mark, change) {
    if (change.list !== 'stats') return renamingOn('skills')(mark, change);
    const { stat } = mark;
    return stat && sameName(stat.name, change.from) ? { ...mark, stat: { ...stat, name: change.to } } : null;
  },

  fold({ skills, nextTries }, mark, at) {
    if (lacksColon(mark, at)) return;
    const { owner, place } = at;
    const name = nameAmong(skills, owner, mark);
    const key = ownedKey(owner, name);
    const effect = effectOf(mark);
    if (effect) nextTries.set(key, { owner, name, place, effect });
    else nextTries.delete(key);

    const skill = skills.get(key);
    if (!skill) return;
    skills.set(key, {
      ...skill,
      checks: skill.checks + 1,
      successes: skill.successes + Number(succeeds(mark.outcome)),
    });
  },

  /** An award that was made later counts too, unless it sets the total or has a reason of its own and no die. */
  brings(mark, next, { together, adjacent }) {
    if (!isAboutSame<XpMark>(mark, next, 'xp')) return false;
    return together || (adjacent && (next.roll !== undefined || (next.now === undefined && !next.reason)));
  },
};
