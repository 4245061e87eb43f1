/** The values that a sheet starts with: rolled, filled in, or left as the game gives them. */
import type { Dice } from '../../dice/roll.ts';
import type { Field } from '../../engine/game.ts';
import { hasDice, rollStart } from '../../engine/values.ts';
import { ownedKey } from '../../ledger/key.ts';
import type { Owner } from '../../pages/directory.ts';
import { figure } from '../../text/figures.ts';
import { detailMark, type DetailMark } from './detail.ts';
import { isCounted, rowsOf, sheetOf, type Play, type Row } from './sheet.ts';
import type { StatMark } from './stat.ts';
import { trackMark, type TrackMark } from './track.ts';

/** By the name of each field. What is left blank is as the game says. */
export interface Filled {
  readonly values: Record<string, number | string | null | undefined>;
  readonly tops: Record<string, number | null | undefined>;
}

const NEWCOMER: Owner = {
  path: 'newcomer:',
  kind: 'character',
  name: 'The character',
  aliases: [],
  number: null,
  link: '',
};
const NOWHERE = { page: '', line: 0 };
const LARGEST = 1e9;

export function isRolled({ kind, start }: Field): boolean {
  return kind !== 'derived' && start !== undefined && hasDice(start);
}

/** Someone, or the world, whose game gives values that no mark has stated yet. */
export class Beginner {
  /** The fields of those values. */
  readonly fields: readonly Field[];
  readonly #play: Play;
  readonly #owner: Owner | null;

  constructor(play: Play, owner: Owner | null = NEWCOMER) {
    this.#play = play;
    this.#owner = owner;
    this.fields = rowsOf(play, owner).flatMap(({ kind, given, place }) =>
      given && !place && kind !== 'derived' && kind !== 'condition' ? given : [],
    );
  }

  /** The whole sheet, as it would be. */
  rows(filled: Filled): Row[] {
    return rowsOf(this.#with(filled), this.#owner);
  }

  /** Rolls each value that starts as dice and is not filled in. They go in order, so one can build on another. */
  roll(
    { values, tops }: Filled,
    dice: Dice,
    only?: readonly string[],
  ): { name: string; value: number; faces: number[] }[] {
    const known = { ...values };
    const blank = this.fields.filter((field) => isRolled(field) && typeof values[field.name] !== 'number');
    return blank
      .filter(({ name }) => only?.includes(name) ?? true)
      .map(({ name }) => {
        const play = this.#with({ values: known, tops });
        const faces: number[] = [];
        const watched: Dice = (...die) => faces[faces.push(dice(...die)) - 1] ?? 0;
        const rolled = rollStart(sheetOf(play, this.#owner), name, watched, sheetOf(play, null)).value;
        const { min = -Infinity, max = Infinity } = rowsOf(play, this.#owner).find((row) => row.name === name) ?? {};
        const value = (known[name] = Math.max(min, Math.min(rolled, max)));
        return { name, value, faces };
      });
  }

  /** The marks that state the values, with no owner yet. Throws if one is missing or makes no sense. */
  marks(filled: Filled): (StatMark | TrackMark | DetailMark)[] {
    const rows = this.rows(filled).filter(({ name }) => this.fields.some((field) => field.name === name));
    return rows.flatMap(
      ({ name, kind, value, min = -Infinity, max = Infinity, given }): ReturnType<Beginner['marks']> => {
        if (kind === 'text') return value ? [detailMark(null, name, 'text', String(value))] : [];
        if (value === undefined) throw new Error(`${name} needs a value. It starts at ${given?.written}.`);
        const most = filled.tops[name] ?? undefined;
        if (![value, most ?? 0].every((each) => Number.isInteger(each) && Math.abs(Number(each)) <= LARGEST)) {
          throw new Error(`${name} must be a whole number, of at most a billion.`);
        }
        const number = Number(value);
        if (kind === 'stat') return [{ kind: 'stat', name, value: number }];
        if (number < min) throw new Error(`${name} cannot start below ${figure(min)}.`);
        if (number > max) throw new Error(`${name} cannot start above its top of ${figure(max)}. Raise that too.`);
        const isPlain =
          number === 0 && !most && (!given?.start || (given.start.type === 'number' && given.start.value === 0));
        return isPlain ? [] : [trackMark({ name }, { value: 0, most }, number)];
      },
    );
  }

  /** The play in which the owner has what is filled in. A track that is given only a top, and starts full, fills it. */
  #with({ values, tops }: Filled): Play {
    const { games, state } = this.#play;
    const owner = this.#owner;
    const [stats, tracks, details] = [new Map(state.stats), new Map(state.tracks), new Map(state.details)];
    const play = { games, state: { ...state, stats, tracks, details } };
    for (const field of this.fields) {
      const { name } = field;
      const [key, held, value] = [ownedKey(owner, name), { owner, name, place: NOWHERE }, values[name]];
      const most = tops[name] || undefined;
      if (typeof value === 'string' && value.trim()) details.set(key, { ...held, sort: 'text', written: value });
      else if (typeof value === 'number' && isCounted(field)) tracks.set(key, { ...held, value, most });
      else if (typeof value === 'number') stats.set(key, { ...held, value });
      else if (most) {
        const { value: start, max } = rowsOf(play, owner).find((row) => row.name === name) ?? {};
        if (typeof start === 'number')
          tracks.set(key, { ...held, value: start === max ? most : Math.min(start, most), most });
      }
    }
    return play;
  }
}
