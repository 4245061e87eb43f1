import { ownedKey } from '#shared/ledger/key.ts';
import { earnsXp } from '#shared/systems/skills/attempt.ts';
import { overruled, type CheckMark } from '#shared/systems/skills/check.ts';
import { skillSettings } from '#shared/systems/skills/rules/settings.ts';
import type { XpMark } from '#shared/systems/skills/xp.ts';
import type { MarkAction, MarkAt } from '../../core/feature.ts';
import { ownerOf } from '../../core/owners.ts';
import { brought } from '../../core/units.ts';
import { editWith } from '../common/sheet/draft.svelte.ts';
import { editDrop } from '../common/sheet/upkeep.ts';
import { rerollAward, rerollCheck, ruleCheck } from './amending.ts';
import CheckForm from './CheckForm.svelte';
import type { SkillsContext } from './context.svelte.ts';
import HoningForm from './HoningForm.svelte';
import OverruleForm from './OverruleForm.svelte';
import SkillForm from './SkillForm.svelte';
import XpForm from './XpForm.svelte';

function catastropheActions(context: SkillsContext, at: MarkAt<CheckMark>): MarkAction[] {
  const { mark } = at;
  const offer = !mark.rattled;
  return [
    { title: 'Soften', offer, run: () => ruleCheck(context, at, overruled(mark, 'Failure')) },
    {
      title: offer ? 'Rattle nerves' : 'Steady the nerves',
      offer,
      run: () => ruleCheck(context, at, { ...mark, rattled: offer || undefined }),
    },
  ];
}

/** The mark's own tier is the skill's, unless it was chosen for that roll or left out. */
function isByMaster({ core }: SkillsContext, at: MarkAt<CheckMark>): boolean {
  const { name, tier, borrowed } = at.mark;
  if (tier && !borrowed) return tier === 'Master';
  return core.ledger.stateBefore(at).skills.get(ownedKey(ownerOf(core, at), name))?.tier === 'Master';
}

function checkActions(context: SkillsContext, at: MarkAt<CheckMark>): MarkAction[] {
  const { core } = context;
  const hasAward = brought(core, at).some(({ mark }) => mark.kind === 'xp');
  const isOwed =
    at.mark.name && !hasAward && earnsXp(at.mark, core.settings.of(skillSettings)) && !isByMaster(context, at);
  return [
    ...(at.mark.outcome === 'Catastrophe' ? catastropheActions(context, at) : []),
    ...(isOwed ? [{ ...editWith<CheckMark | XpMark>(core, XpForm, at, 'Award XP…'), offer: true }] : []),
    editWith(core, CheckForm, at),
    { title: 'Reroll', run: () => rerollCheck(context, at) },
    { title: 'Overrule…', run: () => core.stage.form(OverruleForm, { at }) },
  ];
}

function awardActions(context: SkillsContext, at: MarkAt<XpMark>): MarkAction[] {
  const { core } = context;
  const { roll } = at.mark;
  const edit = editWith<CheckMark | XpMark>(core, XpForm, at);
  if (!roll) return [edit];
  return [
    edit,
    { title: 'Reroll', run: () => rerollAward(context, at, roll.challenge) },
    { title: 'Overrule…', run: () => core.stage.form(OverruleForm, { at }) },
  ];
}

export function markActions(context: SkillsContext, at: MarkAt): MarkAction[] {
  const { core } = context;
  const { mark } = at;
  switch (mark.kind) {
    case 'check':
      return checkActions(context, { ...at, mark });
    case 'xp':
      return awardActions(context, { ...at, mark });
    case 'skill':
      return [editWith(core, SkillForm, { ...at, mark })];
    case 'honing':
      return [editWith(core, HoningForm, { ...at, mark })];
    case 'skill drop':
      return [editDrop(core, { ...at, mark })];
    default:
      return [];
  }
}
