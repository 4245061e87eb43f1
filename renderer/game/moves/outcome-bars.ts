import type { Chance } from '#shared/engine/odds.ts';
import { toneOf } from '#shared/systems/moves/tone.ts';
import type { Bar } from '../common/charts/BarChart.svelte';

/** Each is coloured as its mark will be. */
export function outcomeBars(outcomes: readonly Chance[]): Bar[] {
  return outcomes.map(({ name, chance }) => {
    const tone = toneOf(name);
    return { label: name, chance, tone: tone === 'accent' ? undefined : tone };
  });
}

/** Undefined for an oracle whose answers are not Yes and No. */
export function chanceOfYes(outcomes: readonly Chance[]): number | undefined {
  const yeses = outcomes.filter(({ name }) => /\byes\b/i.test(name));
  return yeses.length > 0 ? yeses.reduce((sum, { chance }) => sum + chance, 0) : undefined;
}
