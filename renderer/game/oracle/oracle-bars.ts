/** The oracles' answers as bars, with how this campaign's questions fell. What was overruled counts as it fell. */
import type { Mark } from '#shared/game/systems.ts';
import { isInterrupt, isYes, type Answer, type Tally } from '#shared/systems/oracle/rules/answers.ts';
import { tallyD100, totalModifier } from '#shared/systems/oracle/rules/d100.ts';
import { tally4d6, type Odds } from '#shared/systems/oracle/rules/four-d6.ts';
import type { OracleName, OracleSettings } from '#shared/systems/oracle/rules/settings.ts';
import type { Bar } from '../common/charts/BarChart.svelte';

/** The questions that were asked at the same odds. */
export interface Asked {
  readonly tally: Tally;
  /** How often each answer fell. */
  readonly fell: Map<Answer, number>;
}

export const key4d6 = (odds: Odds, advantage: number): string => `${odds} ${advantage}`;

/** By `key4d6`, or for the d100 by total modifier. A question that does not give its odds is left out. */
export function askedOf(marks: readonly Mark[], oracle: OracleName, settings: OracleSettings): Map<string, Asked> {
  const groups = new Map<string, Asked>();
  const start = (key: string, tally: Tally): Asked => {
    const group = { tally, fell: new Map<Answer, number>() };
    groups.set(key, group);
    return group;
  };
  for (const mark of marks) {
    if (mark.kind !== 'oracle' || mark.basis?.by !== oracle) continue;
    const { basis, answer, fell = answer } = mark;
    if (basis.by === 'd100') {
      const key = String(totalModifier(basis));
      add((groups.get(key) ?? start(key, tallyD100(totalModifier(basis)))).fell, fell, 1);
    } else if (basis.by === '4d6' && basis.odds) {
      const key = key4d6(basis.odds, basis.advantage);
      add((groups.get(key) ?? start(key, tally4d6(basis.odds, basis.advantage, settings))).fell, fell, 1);
    }
  }
  return groups;
}

function add(counts: Map<Answer, number>, answer: Answer, more: number): void {
  counts.set(answer, (counts.get(answer) ?? 0) + more);
}

const total = (counts: Map<Answer, number>): number => [...counts.values()].reduce((sum, count) => sum + count, 0);

export function answerBars({ tally: { counts, outOf }, fell }: Asked): Bar[] {
  return [...counts].map(([answer, ways]) => ({
    label: answer,
    chance: ways / outOf,
    tone: isInterrupt(answer) ? 'twist' : isYes(answer) ? 'yes' : 'no',
    seen: fell.get(answer) ?? 0,
  }));
}

/** All the questions as one, each weighing in with its own odds. */
export function pooled(groups: Iterable<Asked>): Asked {
  const [counts, all] = [new Map<Answer, number>(), new Map<Answer, number>()];
  for (const { tally, fell } of groups) {
    for (const [answer, ways] of tally.counts) add(counts, answer, (total(fell) * ways) / tally.outOf);
    for (const [answer, times] of fell) add(all, answer, times);
  }
  return { tally: { counts, outOf: total(all) }, fell: all };
}
