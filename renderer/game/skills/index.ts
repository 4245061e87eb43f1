import type { Owner } from '#shared/pages/directory.ts';
import { heldBy } from '#shared/systems/sheets/state.ts';
import type { Feature } from '../../core/feature.ts';
import { useCast } from '../common/sheet/cast.svelte.ts';
import Celebration from './Celebration.svelte';
import { lastSkill } from './check-draft.svelte.ts';
import CheckForm from './CheckForm.svelte';
import { provideSkills, SkillsContext } from './context.svelte.ts';
import HoningForm from './HoningForm.svelte';
import { markActions } from './mark-actions.ts';
import { openRecord } from './menus.ts';
import SkillForm from './SkillForm.svelte';
import SkillList from './SkillList.svelte';
import XpForm from './XpForm.svelte';
import { recap } from './recap.ts';
import { skillsField } from './set-up.ts';

export default function skills(core: SkillsContext['core']): Feature {
  const { moment, stage } = core;
  const cast = useCast();
  const context = provideSkills(new SkillsContext(core));
  const addSkill = (owner: Owner | null): void => stage.form(SkillForm, { owner });
  return {
    switch: 'skills',
    group: 'Characters',
    commands: [
      {
        ...cast.command('check.roll', 'Roll a skill check', 'check', (owner) => stage.form(CheckForm, { owner })),
        isChange: false,
        key: 'Mod-j',
        bar: { label: 'Check', order: 20 },
      },
      cast.command('xp.award', 'Award or set XP', 'xp', (owner) =>
        stage.form(XpForm, { owner, name: lastSkill(core, owner) }),
      ),
      cast.command('skill.set', 'Add, promote or demote a skill', 'skill', addSkill),
      cast.command('skill.hone', 'Hone a skill', 'hone', (owner) =>
        stage.form(HoningForm, { owner, name: lastSkill(core, owner) }),
      ),
      cast.command('skill.record', 'The record of skills', 'record', (owner) => openRecord(core, owner)),
    ],
    sheet: {
      lists: SkillList,
      hint: 'Skills grow with use. Add one, or just roll a check.',
      additions: { skill: addSkill },
      holds: (owner) => heldBy(moment.state.skills, owner).length > 0,
      views: (owner) => [{ title: 'The record', run: () => openRecord(core, owner) }],
    },
    recap,
    odds: [{ title: 'Skills', load: () => import('./SkillOdds.svelte') }],
    setUp: [skillsField(core)],
    panels: [{ place: 'head', order: 90, component: Celebration }],
    settings: [
      {
        title: 'Skills',
        holds: ['The curve of a check', 'The pace of XP', 'Cap the net weight', 'Untrained skills'],
        atSetUp: true,
        load: () => import('./settings/SkillSettings.svelte'),
      },
    ],
    markActions: (at) => markActions(context, at),
  };
}
