import type { CountedMark } from '#shared/game/ledger.ts';
import { findMove } from '#shared/game/moves.ts';
import type { Mark } from '#shared/game/systems.ts';
import { unlink } from '#shared/markdown/links.ts';
import { followUpsOf, type FollowUp, type Made } from '#shared/systems/ironsworn/follow-ups.ts';
import { isIronMove } from '#shared/systems/ironsworn/in-play.ts';
import { readAddress, type RuleLink } from '#shared/systems/ironsworn/links.ts';
import { burning, madeOf } from '#shared/systems/ironsworn/made.ts';
import { outcomeText } from '#shared/systems/ironsworn/outcome.ts';
import type { IronMark } from '#shared/systems/ironsworn/play.ts';
import type { Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
import type { MoveMark } from '#shared/systems/moves/move.ts';
import { markOf } from '#shared/systems/rolls/roll.ts';
import type { MarkAction, MarkAt } from '../../core/feature.ts';
import { ownerOf } from '../../core/owners.ts';
import { amendUnit, brought } from '../../core/units.ts';
import { remakeMove } from '../common/remake-move.ts';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import type { Tables } from '../common/tables/tables.ts';
import type { Given } from './playing.svelte.ts';
import ThreadForm from './ThreadForm.svelte';

/** As many as there are keys for. Any more have only a button. */
export const MOST_FOLLOW_UPS = 9;

type MoveAt = MarkAt<MoveMark>;

const identity = ({ mark, page, line }: MarkAt): string => mark.stamp ?? `${page}\n${line}`;

/** The move whose outcome is on show, and all that can be done about it. */
export class Aftermath {
  readonly #core: Given;
  readonly #tables: Tables;
  readonly #rulebook: Rulebook;
  readonly #opened = new Date().toISOString();
  /** What the player has asked to see, or to hide with null. It holds until there is a newer move. */
  #asked: { readonly show: string | null; readonly newest: string } | undefined = $state.raw();

  readonly #moves = $derived.by(() => {
    const { journal, ledger } = this.#core;
    const marks = journal.shown && journal.path ? ledger.counted(journal.path) : [];
    return marks.filter((each): each is CountedMark & MoveAt => this.#isOurs(each));
  });

  readonly #newest = $derived(
    this.#moves.reduce<MoveAt | undefined>(
      (newest, each) => (each.mark.stamp && each.mark.stamp < (newest?.mark.stamp ?? '') ? newest : each),
      undefined,
    ),
  );

  /** An old entry is there to be read, so it shows none unasked. */
  readonly at: MoveAt | undefined = $derived.by(() => {
    const newest = this.#newest;
    if (!newest) return undefined;
    if (this.#asked?.newest === identity(newest))
      return this.#moves.find((each) => identity(each) === this.#asked?.show);
    const isFresh = newest.page === this.#core.ledger.latestEntry?.path || (newest.mark.stamp ?? '') >= this.#opened;
    return isFresh ? newest : undefined;
  });

  /** A mark that is being edited as text is not there for the moment. */
  readonly #brought = $derived.by(() => {
    try {
      return this.at && brought(this.#core, this.at);
    } catch {
      return undefined;
    }
  });

  /** The last line of its unit. */
  readonly lastLine: number | undefined = $derived.by(() => this.#brought && (this.#brought.at(-1) ?? this.at)?.line);

  readonly #made: Made | undefined = $derived.by(() => {
    const { at, lastLine } = this;
    if (!at || !lastLine) return undefined;
    const { ledger } = this.#core;
    const play = { games: ledger.games, state: ledger.stateBefore({ page: at.page, line: lastLine + 1 }) };
    const marks = (this.#brought ?? []).map(({ mark }) => mark as IronMark);
    return madeOf(this.#rulebook, at.mark, play, ownerOf(this.#core, at), marks);
  });

  readonly text: string = $derived(this.#made ? outcomeText(this.#made) : '');
  readonly followUps: readonly FollowUp[] = $derived(this.#made ? followUpsOf(this.#made) : []);
  readonly burn: MarkAction | undefined = $derived(this.at && this.#burning(this.at));

  constructor(core: Given, tables: Tables, rulebook: Rulebook) {
    this.#core = core;
    this.#tables = tables;
    this.#rulebook = rulebook;
  }

  /** False once it is done, and where it would change nothing. */
  isOpen(followUp: FollowUp): boolean {
    return !followUp.isDone && (!('marks' in followUp) || followUp.marks(() => 1).length > 0);
  }

  take(index: number): void {
    const [at, made, followUp] = [this.at, this.#made, this.followUps[index]];
    if (!at || !made || !followUp) return;
    if (followUp.isDone) throw new Error(`“${unlink(followUp.title)}” is done already.`);
    if (!this.isOpen(followUp)) throw new Error(`“${unlink(followUp.title)}” would change nothing now.`);
    const write = (marks: readonly Mark[]): void => this.#add(at, marks);
    if ('link' in followUp) this.#follow(followUp.link);
    else if ('marks' in followUp) rollOrAsk(this.#core, followUp.title, followUp.marks, write);
    else {
      const form = { rulebook: this.#rulebook, sort: followUp.opens, who: made.who, name: at.mark.words };
      this.#core.stage.at(at, () => this.#core.stage.form(ThreadForm, { ...form, onwrite: (mark) => write([mark]) }));
    }
  }

  followAddress(address: string): void {
    const link = readAddress(address);
    if (link) this.#core.stage.attempt(() => this.#follow(link));
  }

  /** As `take`, for a click, which tells the player if it cannot be done. */
  click(index: number): void {
    this.#core.stage.attempt(() => this.take(index));
  }

  hide(): void {
    this.#ask(null);
  }

  actionsFor(at: MarkAt): MarkAction[] {
    if (!this.#isOurs(at)) return [];
    const isHidden = at.page === this.#core.journal.path && (!this.at || identity(at) !== identity(this.at));
    const show = { title: 'Show what follows', run: () => this.#ask(identity(at)) };
    return [this.#burning(at) ?? [], isHidden ? show : []].flat();
  }

  #isOurs(at: MarkAt): at is MoveAt {
    const { mark } = at;
    const move = mark.kind === 'move' && findMove(this.#core.ledger.games, (mark.game ?? '') + mark.move);
    // A question is often asked about an outcome, which stays on show meanwhile.
    return !!move && isIronMove(move) && move.inputs[0]?.type !== 'oracle';
  }

  #ask(show: string | null): void {
    this.#asked = this.#newest && { show, newest: identity(this.#newest) };
  }

  #burning(at: MoveAt): MarkAction | undefined {
    const { ledger } = this.#core;
    const play = { games: ledger.games, state: ledger.stateBefore(at) };
    const burn = burning(this.#rulebook, at.mark, play, ownerOf(this.#core, at));
    return (
      burn && {
        title: `Burn ${burn.momentum} momentum for a ${burn.result.toLowerCase()}`,
        run: () => remakeMove(this.#core, at, () => burn.marks),
      }
    );
  }

  #add(at: MoveAt, marks: readonly Mark[]): void {
    amendUnit(this.#core, at, (others) => [at.mark, ...others, ...marks]);
  }

  #follow({ to, name }: RuleLink): void {
    const { at } = this;
    if (!at) return;
    if (to === 'move') return void this.#core.commands.run('move.roll', { move: name, who: this.#made?.who });
    this.#core.stage.attempt(() =>
      this.#tables.whenLoaded((catalogue) =>
        rollOrAsk(
          this.#core,
          name,
          (dice) => catalogue.roll(name, dice),
          ({ throws, result }) => this.#add(at, [markOf({ throws, result }, false)]),
        ),
      ),
    );
  }
}
