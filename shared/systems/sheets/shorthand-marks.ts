/** What a change typed after a slash comes to. */
import type { Owner } from '../../pages/directory.ts';
import { figure } from '../../text/figures.ts';
import type { FactEndMark, FactMark } from '../facts/stated.ts';
import { afterChange, newItem, rowChange, stuckWords, tickMarks } from './changes.ts';
import type { DropMark } from './drop.ts';
import { handOverMarks } from './hand-over.ts';
import { conditionOn, rowCalled, type Play } from './sheet.ts';
import type { Act, Meaning } from './shorthand.ts';
import type { StatMark } from './stat.ts';
import type { TrackMark } from './track.ts';

export interface Upshot {
  readonly marks: readonly (TrackMark | StatMark | DropMark | FactMark | FactEndMark)[];
  /** How things will stand: `7 to 2`. */
  readonly result: string;
  /** Why it does nothing to some, or all, of those named. */
  readonly refusals: readonly string[];
}

const nameOf = (owner: Owner | null): string => owner?.name ?? 'The world';
const listed = (who: readonly (Owner | null)[]): string => who.map(nameOf).join(', ');

/** A meaning in a few words: `Pike: Health −5`. `amount` stands for dice that are not rolled yet. */
export function meaningWords({ name, who, act }: Meaning, amount: string): string {
  if (act.type === 'hand over') return `${listed(who)}: ${figure(act.count)} ${name} to ${nameOf(act.to)}`;
  if (act.type !== 'change') return `${listed(who)}: ${name}`;
  return `${listed(who)}: ${name} ${{ '+': '+', '-': '−', '=': '= ' }[act.sign]}${amount}`;
}

function changed(
  play: Play,
  { name, who }: Meaning,
  { sign, reason }: Act & { type: 'change' },
  size: number,
  isRolled: boolean,
): Upshot {
  const change = { ...(sign === '=' ? { to: size } : { by: sign === '+' ? size : -size }), reason };
  const isItem = who.every((owner) => (rowCalled(play, owner, name)?.kind ?? 'item') === 'item');
  const each = who.map((owner): Upshot => {
    const known = rowCalled(play, owner, name);
    if (!known && (sign === '-' || !isItem))
      return { marks: [], result: '', refusals: [`${nameOf(owner)} has no ${name}.`] };
    const row = known ?? newItem(owner, name);
    const direction = 'by' in change ? change.by : size - Number(row.value);
    const marks = rowChange(play, row, { ...change, isAlwaysWritten: isRolled && (sign === '=' || size === 0) });
    const why = direction === 0 ? `${nameOf(owner)}’s ${name} stays as it is.` : stuckWords(row, direction);
    if (marks.length === 0) return { marks, result: '', refusals: [why] };
    const now = row.value === undefined ? size : afterChange(row, change);
    return { marks, result: known ? `now ${figure(now)}` : 'a new item', refusals: [] };
  });
  return {
    marks: each.flatMap(({ marks }) => marks),
    result: each.flatMap(({ result }) => result || []).join(', '),
    refusals: each.flatMap(({ refusals }) => refusals),
  };
}

/** `size` is the amount, once any dice are rolled. Throws if the change cannot be made at all. */
export function upshotOf(play: Play, meaning: Meaning, size: number, isRolled = false): Upshot {
  const { name, who, act } = meaning;
  switch (act.type) {
    case 'change':
      return changed(play, meaning, act, size, isRolled);
    case 'hand over':
      return {
        marks: handOverMarks(play, who[0] ?? null, act.to, name, act.count),
        result: 'handed over',
        refusals: [],
      };
    case 'tick': {
      const gained = who.some((owner) => !conditionOn(play.state, owner, name));
      const marks = who.flatMap((owner) => tickMarks(play, owner, name, gained));
      return { marks, result: gained ? 'from now on' : 'no longer', refusals: [] };
    }
    case 'unfinished':
      return { marks: [], result: '', refusals: ['Add the change: -1, +2 or =0.'] };
  }
}
