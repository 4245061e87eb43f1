/** The history of a character's skills, read from the marks whenever it is asked for. */
import { ownedKey } from '../../ledger/key.ts';
import type { Counted, Replayable } from '../../ledger/ledger.ts';
import type { MarkBase, Place } from '../../marks/kind.ts';
import type { Owner } from '../../pages/directory.ts';
import { nameAmong } from '../sheets/named.ts';
import type { CheckMark } from './check.ts';
import { shiftOf } from './circumstances.ts';
import type { SkillDropMark } from './drop.ts';
import type { HoningMark } from './honing.ts';
import { skills } from './index.ts';
import { OUTCOMES } from './rules/check.ts';
import { noOutcomes, oddsOfAim, type CheckOdds, type OutcomeCounts } from './rules/odds.ts';
import type { Tier } from './rules/tiers.ts';
import type { SkillMark } from './skill.ts';
import type { SkillsState } from './state.ts';
import type { XpMark } from './xp.ts';

/** Any mark that bears on a skill. */
type SkillEvent = SkillMark | CheckMark | XpMark | HoningMark | SkillDropMark;

/** A mark, and the skill as it stood just after it. */
export interface Moment extends Place {
  readonly mark: SkillEvent;
  readonly xp: number;
  readonly tier?: Tier;
}

interface SkillRecord {
  readonly name: string;
  readonly moments: readonly Moment[];
}

/** Each skill that an owner has had or tried, by `ownedKey`. */
export function recordsOf(ledger: Replayable<MarkBase, SkillsState>, owner: Owner | null): Map<string, SkillRecord> {
  const records = new Map<string, { name: string; moments: Moment[] }>();
  const kinds = skills.kinds.map(({ kind }) => kind);
  ledger.replay(
    { kinds, owner },
    {
      after(counted, state) {
        const { mark, page, line } = counted as Counted<SkillEvent>;
        const name = nameAmong(mark.kind === 'skill drop' ? records : state.skills, owner, mark);
        if (!name) return;
        const key = ownedKey(owner, name);
        const skill = state.skills.get(key);
        const record = records.get(key) ?? { name, moments: [] };
        records.set(key, record);
        record.moments.push({ page, line, mark, xp: skill?.xp ?? 0, tier: skill?.tier });
      },
    },
  );
  return records;
}

/**
 * How the dice fell, whatever was overruled, beside what each check's own odds expected. A check typed without its tier
 * and target has no odds, and is left out.
 */
export function againstTheOdds(marks: Iterable<CheckMark>): {
  checks: number;
  fell: OutcomeCounts;
  expected: OutcomeCounts;
} {
  const known = new Map<string, CheckOdds>();
  const [fell, expected] = [noOutcomes(), noOutcomes()];
  let checks = 0;
  for (const mark of marks) {
    const { tier, target } = mark;
    if (!tier || target === undefined) continue;
    const needs = target - shiftOf(mark);
    const bonus = mark.insight?.bonus ?? 0;
    const key = `${tier} ${needs} ${target} ${bonus}`;
    const odds = known.get(key) ?? oddsOfAim({ tier, needs, target }, [bonus]);
    known.set(key, odds);
    checks++;
    fell[mark.fell ?? mark.outcome]++;
    for (const outcome of OUTCOMES) expected[outcome] += odds.outcomes[outcome] / odds.rolls;
  }
  return { checks, fell, expected };
}
