/** What passes to a successor who may have a sheet already. Inheriting never lowers anything. */
import type { Game } from '../engine/game.ts';
import { ownedKey } from '../ledger/key.ts';
import type { Owner } from '../pages/directory.ts';
import { isCounted, rowCalled, type Row } from '../systems/sheets/sheet.ts';
import type { Track } from '../systems/sheets/state.ts';
import { startMarks, trackMark, type TrackMark } from '../systems/sheets/track.ts';
import { thresholdOf } from '../systems/skills/rules/experience.ts';
import type { SkillSettings } from '../systems/skills/rules/settings.ts';
import { rankOf } from '../systems/skills/rules/tiers.ts';
import type { SkillMark } from '../systems/skills/skill.ts';
import type { Skill } from '../systems/skills/state.ts';
import type { Mark, State } from './systems.ts';

/** The marks that give `heir` what `mark` would give a newcomer. None if the heir has as much. */
export function inherited(
  mark: Mark,
  heir: Owner,
  state: State,
  settings: SkillSettings,
  games: readonly Game[] = [],
): Mark[] {
  const play = { games, state };
  const own = <Each>(all: ReadonlyMap<string, Each>, name: string): Each | undefined => all.get(ownedKey(heir, name));
  switch (mark.kind) {
    case 'skill':
      return skillMarks(mark, own(state.skills, mark.name), settings);
    case 'track':
      return trackMarks(mark, own(state.tracks, mark.name), rowCalled(play, heir, mark.name));
    case 'stat': {
      const value = own(state.stats, mark.name)?.value ?? rowCalled(play, heir, mark.name)?.value;
      return typeof value === 'number' && value >= mark.value ? [] : [mark];
    }
    case 'detail':
      return own(state.details, mark.name) ? [] : [mark];
    case 'fact': {
      const { value = 0, sort = mark.sort } = own(state.facts, mark.name) ?? {};
      return mark.value > value ? [{ ...mark, sort }] : [];
    }
    default:
      return [mark];
  }
}

/** A skill comes to the threshold of the tier that is passed on. */
function skillMarks({ name, tier }: SkillMark, own: Skill | undefined, settings: SkillSettings): Mark[] {
  const { untrained } = settings;
  if (!own) {
    const first = rankOf(tier) < rankOf(untrained) ? untrained : tier;
    return [{ kind: 'skill', name, tier: first, start: thresholdOf(first, settings) }];
  }
  if (rankOf(tier) <= rankOf(own.tier)) return [];
  const now = thresholdOf(tier, settings);
  const named = { name: own.name, reason: 'inherited' };
  const raised: SkillMark = { kind: 'skill', ...named, tier };
  return own.xp < now ? [raised, { kind: 'xp', ...named, amount: now - own.xp, now }] : [raised];
}

/** What is only counted, like coin, adds up. What has a measure, like health, comes to the better of the two. */
function trackMarks(mark: TrackMark, own: Track | undefined, row: Row | undefined): Mark[] {
  if (!row || !isCounted(row) || typeof row.value !== 'number') return [mark];
  const { name, value: had, max } = row;
  const top = max === undefined ? undefined : Math.max(max, mark.most ?? 0);
  const isSummed = max === undefined && mark.most === undefined;
  const value = Math.max(had, isSummed ? had + mark.change : Math.min(mark.change, top ?? Infinity));
  if (value === had && top === max) return [];
  const most = top === max ? own?.most : top;
  return [...(own ? [] : startMarks({ name }, had)), trackMark({ name }, { value: had, most }, value - had)];
}
