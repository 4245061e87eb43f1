import type { Mark } from '#shared/game/systems.ts';
import { tidy } from '#shared/marks/words.ts';
import { thresholdOf } from '#shared/systems/skills/rules/experience.ts';
import { skillSettings, type SkillSettings } from '#shared/systems/skills/rules/settings.ts';
import { readTier } from '#shared/systems/skills/rules/tiers.ts';
import type { Needs } from '../../core/core.ts';
import type { SetUpField } from '../../core/feature.ts';

export function skillsField({ settings }: Needs<'settings'>): SetUpField {
  return {
    key: 'skills',
    label: 'Skills',
    hint: 'What they are good at, with a tier if it is above Novice. More can be learned in play.',
    example: 'Lockpicking (Journeyman), Sailing',
    below: () => import('./settings/PaceChoice.svelte'),
    marks: (answer) => skillsIn(answer, settings.of(skillSettings)),
  };
}

/** They are parted by commas, each with its tier after it if it has one. */
function skillsIn(typed: string, settings: SkillSettings): Mark[] {
  return typed.split(/[,;]/).flatMap((each): Mark[] => {
    const whole = tidy(each);
    const [, named = '', last = ''] = /^(.+?)[\s:(–—-]+(\w+)\)?$/.exec(whole) ?? [];
    const given = readTier(last);
    const [name, tier] = given ? [named, given] : [whole, settings.untrained];
    return name ? [{ kind: 'skill', name, tier, start: thresholdOf(tier, settings) }] : [];
  });
}
