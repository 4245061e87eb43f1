import { ownedKey } from '../../ledger/key.ts';
import type { Draft, MarkKind } from '../../marks/kind.ts';
import { bracketed, whose } from '../../marks/small-print.ts';
import { figure, readFigure, signed } from '../../text/figures.ts';
import { renamingOn, isAboutSame, notesOf, NUMBER, numberIn, opening, readNamed, writeNamed } from '../sheets/named.ts';
import { promotionBy, type AwardRoll } from './rules/experience.ts';
import { skillSettings } from './rules/settings.ts';
import {
  beginningLeftBy,
  changeSkill,
  firstWords,
  readFirst,
  recountedAs,
  type SkillMark,
  type Training,
} from './skill.ts';
import type { SkillsState } from './state.ts';

export interface XpMark extends Training {
  readonly kind: 'xp';
  readonly amount: number;
  readonly roll?: AwardRoll;
  /** For the reader, on a mark that set the total outright. The ledger adds `amount`. */
  readonly now?: number;
  /** What the die gave, when the player has overruled it. */
  readonly fell?: number;
}

const FIGURES = opening(
  String.raw`(?:challenge )?(\d{1,3}) ?[×x*] ?1?d4(?: ?[-−–] ?(\d))? ?: ?([1-4])|now ${NUMBER}(?: ?XP)?`,
);

const readAmount = (text = ''): number | null => readFigure(text.replace(/ ?XP$/i, ''));
const dieWords = ({ less }: AwardRoll): string => (less ? `d4−${less}` : 'd4');
const nowWords = ({ now }: XpMark): string | undefined => (now === undefined ? undefined : `now ${figure(now)}`);
const fellWords = ({ fell }: XpMark): { fell?: string } => (fell === undefined ? {} : { fell: signed(fell) });
const awardWords = (mark: XpMark): [string, string] => [
  `${signed(mark.amount)} XP`,
  bracketed(mark.fell !== undefined && `rolled ${signed(mark.fell)}`, nowWords(mark), firstWords(mark), mark.reason),
];

export const xpKind: MarkKind<XpMark, SkillsState> = {
  kind: 'xp',
  form: 'quote',
  labels: ['XP'],
  example: '> **XP:** [[Synthia]]: Lockpicking (challenge 6 × d4: 3) → **+18**',

  read(parts) {
    const amount = readAmount(parts.result);
    if (amount === null) return 'An award needs a whole number of XP after the arrow.';
    const { named, found } = readNamed(parts, FIGURES);
    if (!named.name) return 'This mark does not name the skill that earns the XP.';
    const [, challenge, less = 0, face, now] = found ?? [];
    const fell = parts.fell ? readAmount(parts.fell) : null;
    const mark: Draft<XpMark> = { kind: 'xp', ...readFirst(named), amount };
    if (challenge) mark.roll = { challenge: Number(challenge), less: Number(less), face: Number(face) };
    if (now) mark.now = numberIn(now);
    if (fell !== null) mark.fell = fell;
    return mark;
  },

  write(mark) {
    const { roll } = mark;
    const figures = roll ? `challenge ${roll.challenge} × ${dieWords(roll)}: ${roll.face}` : nowWords(mark);
    return {
      label: 'XP',
      ...writeNamed(mark, figures, firstWords(mark)),
      result: signed(mark.amount),
      ...fellWords(mark),
    };
  },

  show: (mark) => ({
    role: 'change',
    label: 'XP',
    subject: mark.name,
    notes: notesOf(
      mark.roll && `challenge ${mark.roll.challenge} × ${dieWords(mark.roll)}`,
      nowWords(mark),
      firstWords(mark),
      mark.reason,
    ),
    ...(mark.roll && { dice: [{ sides: 4, face: mark.roll.face }] }),
    result: signed(mark.amount),
    ...fellWords(mark),
    small: [`${whose(mark, mark.name)} `, ...awardWords(mark)],
    under: ['', ...awardWords(mark)],
    tone: 'accent',
  }),

  renamed: renamingOn('skills'),
  recounted: recountedAs('xp'),

  fold(state, mark, at) {
    changeSkill(state, mark, at, ({ xp }) => ({ xp: xp + mark.amount, place: at.place }));
  },

  leaves: beginningLeftBy,

  /** A Skill mark that was written apart from the award is its promotion only if the award earns that tier. */
  brings(mark, next, { together, adjacent, before }) {
    if (!isAboutSame<SkillMark>(mark, next, 'skill') || next.reason || next.start !== undefined) return false;
    if (together || !adjacent) return together;
    if (!before) return true;
    const { state, owner, settings } = before();
    const skill = state.skills.get(ownedKey(owner, mark.name)) ?? mark.first ?? { tier: 'Novice', xp: 0 };
    return promotionBy(skill, mark.amount, settings(skillSettings)) === next.tier;
  },
};
