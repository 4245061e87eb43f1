/** A character's skills in plain words, for exports and the command line. */
import { ownedKey } from '../../ledger/key.ts';
import type { Listing } from '../../ledger/system.ts';
import type { Directory, Owner } from '../../pages/directory.ts';
import { counted, figure, signed } from '../../text/figures.ts';
import { whenWords } from '../sheets/listings.ts';
import { notesOf } from '../sheets/named.ts';
import { heldBy } from '../sheets/state.ts';
import { tierAndDice } from './rules/tiers.ts';
import { stepsOf, type SkillsState, type Pending, type Skill } from './state.ts';

export const EFFECT_WORDS: Record<Pending['effect'], string> = {
  insight: 'insight on the next try',
  nerves: 'rattled nerves on the next try',
};

function skillLine({ nextTries }: SkillsState, { owner, name, tier, xp, honing }: Skill): string {
  const effect = nextTries.get(ownedKey(owner, name))?.effect;
  const rest = notesOf(honing !== 0 && `honing ${signed(honing)}`, effect && EFFECT_WORDS[effect]);
  return `${name}: ${[tierAndDice(tier), `${figure(xp)} XP`, ...rest].join(', ')}`;
}

function progressLine(skill: Skill, directory: Directory): string {
  const steps = stepsOf(skill).map(({ tier, place }) => `${tier} ${whenWords(place, directory)}`);
  const tally =
    skill.checks > 0 && `${counted(skill.successes, 'success', 'successes')} in ${counted(skill.checks, 'check')}`;
  return `${skill.name}: ${notesOf(...steps, tally).join('; ')}`;
}

export function skillListings(state: SkillsState, owner: Owner | null, directory: Directory): Listing[] {
  const skills = heldBy(state.skills, owner);
  return [
    { title: 'Skills', below: 'Stats', lines: skills.map((skill) => skillLine(state, skill)) },
    { title: 'Progression', below: 'Tracks', lines: skills.map((skill) => progressLine(skill, directory)) },
  ];
}
