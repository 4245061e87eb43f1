import { createContext } from 'svelte';
import type { Mark } from '#shared/game/systems.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { skillOf, type Standing } from '#shared/systems/skills/attempt.ts';
import { rankOf, type Tier } from '#shared/systems/skills/rules/tiers.ts';
import type { Needs } from '../../core/core.ts';

export interface Promotion {
  readonly owner: Owner | null;
  readonly name: string;
  readonly from: Tier;
  readonly to: Tier;
  /** No skill of the campaign has changed its tier before. */
  readonly isFirst: boolean;
}

/** What the forms and panels of skills share: the parts of the campaign, and the promotion that is being celebrated. */
export class SkillsContext {
  readonly core: Needs<'dice' | 'ledger' | 'memory' | 'moment' | 'panes' | 'pen' | 'settings' | 'stage' | 'store'>;
  promotion: Promotion | null = $state.raw(null);

  constructor(core: SkillsContext['core']) {
    this.core = core;
  }
}

export const [useSkills, provideSkills] = createContext<SkillsContext>();

/** Celebrates, if `marks` have just raised the tier of the skill that stood as `before`. */
export function celebrate(context: SkillsContext, before: Standing, marks: readonly Mark[]): void {
  const { state, owner } = before;
  const raised = marks.find((mark) => mark.kind === 'skill');
  if (!raised || raised.start !== undefined) return;
  const from = skillOf(before).tier;
  if (rankOf(raised.tier) <= rankOf(from)) return;
  const isFirst = ![...state.skills.values()].some(({ step }) => step.earlier);
  context.promotion = { owner, name: raised.name, from, to: raised.tier, isFirst };
}
