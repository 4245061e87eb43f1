import type { MarkKind } from '../../marks/kind.ts';
import { renamingOn } from '../sheets/named.ts';
import { tally, type TallyMark } from '../sheets/tally.ts';
import { beginningLeftBy, changeSkill, firstWords, readFirst, recountedAs, type Training } from './skill.ts';
import type { SkillsState } from './state.ts';

export interface HoningMark extends TallyMark<'honing'>, Pick<Training, 'first'> {}

export const honingKind: MarkKind<HoningMark, SkillsState> = {
  ...tally<HoningMark>('honing', 'Honing', { read: readFirst, write: firstWords }),
  example: '> **Honing:** [[Synthia]]: Lockpicking (now 1, a winter of practice) → **+1**',
  renamed: renamingOn('skills'),
  recounted: recountedAs('honing'),

  fold(state, mark, at) {
    changeSkill(state, mark, at, ({ honing }) => ({ honing: honing + mark.change, honedAt: at.place }));
  },

  leaves: beginningLeftBy,
};
