import { ownedKey } from '../../ledger/key.ts';
import type { Folding, Going, MarkKind } from '../../marks/kind.ts';
import { bracketed, whose } from '../../marks/small-print.ts';
import { figure } from '../../text/figures.ts';
import {
  renamingOn,
  isAboutSame,
  lacksColon,
  nameAmong,
  nameOrNew,
  notesOf,
  NUMBER,
  numberIn,
  opening,
  readNamed,
  writeNamed,
  type Named,
} from '../sheets/named.ts';
import { thresholdOf } from './rules/experience.ts';
import { PUBLISHED } from './rules/settings.ts';
import { readTier, sidesOf, TIERS, type Tier } from './rules/tiers.ts';
import type { SkillsState, Skill } from './state.ts';

export interface SkillMark extends Named {
  readonly kind: 'skill';
  readonly tier: Tier;
  /** Starting XP. It counts only on a skill's first mark. */
  readonly start?: number;
}

/** Where a skill starts. */
export type Beginning = Pick<Skill, 'tier' | 'xp'>;

/** An award or honing, which puts its skill on the sheet if it is not there. */
export interface Training extends Named {
  /** Where the skill then starts, if not as a Novice with nothing. */
  readonly first?: Beginning;
}

const FIRST = opening(`starts as (${TIERS.join('|')}) with ${NUMBER} ?XP`);

export function firstWords({ first }: Training): string | undefined {
  return first && `starts as ${first.tier} with ${figure(first.xp)} XP`;
}

/** Takes the skill's beginning out of what was read as the reason. */
export function readFirst(named: Pick<Named, 'name' | 'reason'>): Pick<Training, 'name' | 'reason' | 'first'> {
  const found = named.reason ? FIRST.exec(named.reason) : null;
  const tier = found && readTier(found[1] ?? '');
  if (!tier) return named;
  const reason = named.reason?.slice(found[0].length);
  return { name: named.name, first: { tier, xp: numberIn(found[2]) }, ...(reason && { reason }) };
}

/** The mark that keeps a skill's beginning, when the one that gave it goes and later ones train the skill further. */
export function beginningLeftBy(mark: Training, going: Going<SkillsState>): SkillMark | undefined {
  const { owner, name, first } = mark;
  if (!first || going.replacedBy.some((each) => isAboutSame(mark, each, mark.kind))) return undefined;
  const [then, now] = [going.below(), going.latest()].map(({ skills }) => skills.get(ownedKey(going.owner, name)));
  const isTrainedOn = now && (now.xp !== then?.xp || now.honing !== then.honing);
  return isTrainedOn ? { kind: 'skill', owner, name, tier: first.tier, start: first.xp } : undefined;
}

const START = opening(`(?:start(?:s|ing)?(?: with| at)? )?${NUMBER} ?XP|start(?:s|ing)?(?: with| at)? ${NUMBER}`);

const startWords = ({ start }: SkillMark): string | undefined =>
  start === undefined ? undefined : `starts with ${figure(start)} XP`;

function newSkill(name: string, tier: Tier, xp: number, { owner, place }: Folding): Skill {
  return { owner, name, place, tier, xp, honing: 0, step: { tier, place }, checks: 0, successes: 0 };
}

/** Changes the skill that a mark names. Anyone can learn any skill, so one that is not on the sheet comes onto it. */
export function changeSkill(
  { skills }: SkillsState,
  mark: Training,
  at: Folding,
  change: (skill: Skill) => Partial<Skill>,
): void {
  if (lacksColon(mark, at)) return;
  const name = nameAmong(skills, at.owner, mark);
  const key = ownedKey(at.owner, name);
  const skill = skills.get(key) ?? newSkill(name, mark.first?.tier ?? 'Novice', mark.first?.xp ?? 0, at);
  skills.set(key, { ...skill, ...change(skill) });
}

/** The mark, if it gives a figure, with the skill's `field` as that. */
export function recountedAs<M extends Training & { readonly now?: number }>(
  field: 'xp' | 'honing',
): NonNullable<MarkKind<M, SkillsState>['recounted']> {
  return (mark, { skills }, { owner }) => {
    if (mark.now === undefined) return mark;
    return { ...mark, now: skills.get(ownedKey(owner, nameAmong(skills, owner, mark)))?.[field] ?? mark.now };
  };
}

export const skillKind: MarkKind<SkillMark, SkillsState> = {
  kind: 'skill',
  form: 'quote',
  labels: ['Skill'],
  example: '> **Skill:** [[Synthia]]: Lockpicking (starts with 3,000 XP) → **Journeyman**',

  read(parts) {
    const { result, detail, ...bare } = parts;
    const tier = readTier((result ?? detail ?? '').replace(/ \(?2d\d\d?\)?$/i, ''));
    if (!tier) return `A skill needs one of these tiers after the arrow: ${TIERS.join(', ')}.`;
    const { named, found } = readNamed(result === undefined ? bare : parts, START);
    if (!named.name) return 'This mark does not name its skill.';
    return { kind: 'skill', ...named, tier, ...(found && { start: numberIn(found[1] ?? found[2]) }) };
  },

  write: (mark) => ({ label: 'Skill', ...writeNamed(mark, startWords(mark)), result: mark.tier }),

  show: (mark) => ({
    role: 'change',
    label: 'Skill',
    subject: mark.name,
    notes: notesOf(startWords(mark), mark.reason),
    working: `2d${sidesOf(mark.tier)}`,
    result: mark.tier,
    small: [`${whose(mark, mark.name)}: `, mark.tier, bracketed(startWords(mark), mark.reason)],
    under: ['Now ', mark.tier, ` in ${mark.name}`],
    tone: 'accent',
  }),

  renamed: renamingOn('skills'),

  fold({ skills }, mark, at) {
    if (lacksColon(mark, at)) return;
    const { tier, start } = mark;
    const name = (start === undefined ? nameOrNew : nameAmong)(skills, at.owner, mark);
    const key = ownedKey(at.owner, name);
    const skill = skills.get(key);
    // The default is the published one, so that changing the campaign's thresholds changes no old mark.
    if (!skill) skills.set(key, newSkill(name, tier, start ?? thresholdOf(tier, PUBLISHED), at));
    else if (skill.tier !== tier)
      skills.set(key, { ...skill, tier, step: { tier, place: at.place, earlier: skill.step } });
  },
};
