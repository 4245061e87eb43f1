/** A sheet as marks that give it to someone else: a successor, or the same character in another campaign. */
import { allIn } from '#shared/engine/term.ts';
import type { Mark, State } from '#shared/game/systems.ts';
import { ownedKey } from '#shared/ledger/key.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { withValue } from '#shared/systems/facts/fact.ts';
import { factMark } from '#shared/systems/facts/stated.ts';
import { detailMark } from '#shared/systems/sheets/detail.ts';
import { valueWords } from '#shared/systems/sheets/listings.ts';
import { rowsOf, type Play, type Row } from '#shared/systems/sheets/sheet.ts';
import { heldBy } from '#shared/systems/sheets/state.ts';
import { trackMark } from '#shared/systems/sheets/track.ts';

/** The switch of each group. */
export const SWITCH_OF = {
  Skills: 'skills',
  Stats: 'sheets',
  Tracks: 'sheets',
  Items: 'sheets',
  Details: 'sheets',
  'Facts and Themes': 'facts',
} as const;

interface Bequest {
  readonly group: keyof typeof SWITCH_OF;
  readonly label: string;
  /** They have no owner yet. A skill's own mark comes first. */
  readonly marks: readonly [Mark, ...Mark[]];
}

const GROUPS: readonly (readonly [Bequest['group'], Row['kind'][]])[] = [
  ['Stats', ['stat', 'derived']],
  ['Tracks', ['track']],
  ['Items', ['item']],
  ['Details', ['text', 'condition']],
];

const labelOf = (row: Row): string =>
  row.kind === 'condition' ? `A box for ${row.name}` : `${row.name} ${valueWords(row)}`;

/** A game's own rows need no mark unless the character is leaving the game behind. Nor can those that read its charts. */
function markOf(
  { state }: Play,
  { owner, name, kind, value, min, max, place, given }: Row,
  isLeaving: boolean,
): Mark | undefined {
  const key = ownedKey(owner, name);
  if (kind === 'derived' || kind === 'condition' || kind === 'text') {
    const own = state.details.get(key);
    if (own) return detailMark(null, name, own.sort, own.written);
    const readsChart = given?.start && allIn(given.start).some(({ type }) => type === 'chart');
    const isNeeded = isLeaving && given && !readsChart && (kind !== 'text' || value);
    return isNeeded ? detailMark(null, name, kind, kind === 'condition' ? '' : given.written) : undefined;
  }
  if (typeof value !== 'number' || !(place || isLeaving)) return undefined;
  if (kind === 'stat') return { kind: 'stat', name, value };
  const track = state.tracks.get(key);
  // A top that a formula gives stays the game's to work out.
  const most = track?.most ?? (isLeaving && given?.max?.type === 'number' ? max : undefined);
  const least = track?.least ?? ((isLeaving && min) || undefined);
  return { ...trackMark({ name }, { value: 0, most }, value), least };
}

/** `isLeaving` says that they go to another campaign, which may not have the games of this one. */
export function bequestsOf(play: Play & { state: State }, owner: Owner, isLeaving = false): Bequest[] {
  const state: State = play.state;
  const rows = rowsOf(play, owner);
  return [
    ...heldBy(state.skills, owner).map(({ name, tier, xp, honing }): Bequest => ({
      group: 'Skills',
      label: name,
      marks: [
        { kind: 'skill', name, tier, start: xp },
        ...(honing ? [{ kind: 'honing', name, change: honing, now: honing } as const] : []),
      ],
    })),
    ...GROUPS.flatMap(([group, kinds]) =>
      rows
        .filter(({ kind }) => kinds.includes(kind))
        .flatMap((row): Bequest[] => {
          const mark = markOf(play, row, isLeaving);
          return mark ? [{ group, label: labelOf(row), marks: [mark] }] : [];
        }),
    ),
    ...heldBy(state.facts, owner).map((fact): Bequest => ({
      group: 'Facts and Themes',
      label: withValue(fact),
      marks: [{ ...factMark(null, fact.name, fact.value, fact.sort), isCondition: fact.isCondition }],
    })),
  ];
}
