/** What can be done to a skill on a sheet. */
import type { Owner } from '#shared/pages/directory.ts';
import type { Skill } from '#shared/systems/skills/state.ts';
import type { Needs } from '../../core/core.ts';
import { upkeep } from '../common/sheet/upkeep.ts';
import HoningForm from './HoningForm.svelte';
import SkillForm from './SkillForm.svelte';
import XpForm from './XpForm.svelte';

type Given = Needs<'arranger' | 'commands' | 'ledger' | 'panes' | 'stage'>;

export function openRecord({ stage }: Needs<'stage'>, owner: Owner | null, name?: string): Promise<void> {
  return stage.dialog(import('./record/Record.svelte'), { owner, name });
}

export function openSkillMenu(core: Given, skill: Skill, anchor: HTMLElement): void {
  const { panes, stage } = core;
  const { owner, name, step, honedAt } = skill;
  stage.menu(
    name,
    anchor,
    [
      {
        title: skill.tier === 'Master' ? 'Set XP…' : 'Award or set XP…',
        run: () => stage.form(XpForm, { owner, name }),
      },
      { title: 'Promote or demote…', run: () => stage.form(SkillForm, { owner, name }) },
      { title: 'Hone…', run: () => stage.form(HoningForm, { owner, name }) },
    ],
    [
      { title: 'The record', run: () => openRecord(core, owner, name) },
      { title: 'Go to the line of its tier', run: () => panes.go(step.place) },
      ...(honedAt ? [{ title: 'Go to the line of its honing', run: () => panes.go(honedAt) }] : []),
    ],
    upkeep(core, 'skills', skill),
  );
}
