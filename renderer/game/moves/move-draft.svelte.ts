import { diceTakenBy, rollWith } from '#shared/dice/source.ts';
import type { Move } from '#shared/engine/game.ts';
import { oddsOf, type Odds } from '#shared/engine/odds.ts';
import { inputsOf, rollMove, type Offered } from '#shared/engine/play.ts';
import { keyOf } from '#shared/engine/term.ts';
import { amendMove, holderCalled, playMove, setupFor, type Attempt, type Occasion } from '#shared/game/moves.ts';
import { showMark } from '#shared/game/marks.ts';
import { sayMark } from '#shared/marks/say.ts';
import { tidy } from '#shared/marks/words.ts';
import type { Owner } from '#shared/pages/directory.ts';
import type { MoveMark } from '#shared/systems/moves/move.ts';
import { isFoe } from '#shared/systems/sheets/holder.ts';
import { rowsOf } from '#shared/systems/sheets/sheet.ts';
import { isDown, mainRow } from '#shared/systems/sheets/standing.ts';
import type { MarkAt } from '../../core/feature.ts';
import type { Question } from '../../core/text/question.ts';
import { attemptInHand, isMeantElsewhere, questionInHand, replacedBy } from '../common/question-in-hand.ts';
import { remakeMove } from '../common/remake-move.ts';
import { rollsRealDice } from '../common/rolls.ts';
import { isNobodys, isOracle, mendsTarget, occasionAt, usualRoller, withTables } from './attempts.ts';
import MoveForm from './MoveForm.svelte';
import type { Given } from './moves.svelte.ts';

/** What a move's form starts with. */
export type Opening = Partial<Pick<Attempt, 'who' | 'target' | 'set' | 'words'>>;

const targetKey = ({ name }: Move, who: Owner | null): string =>
  `move.${isFoe(who) ? 'victim' : 'target'}.${keyOf(name)}`;

/** A move while its form is open. */
export class MoveDraft {
  who: Owner | null = $state.raw(null);
  targetName = $state('');
  /** By the name of each choice or question: what the player has chosen or typed. */
  set: Record<string, string | number> = $state({});
  words = $state('');
  faces = $state('');
  showsFaces = $state(false);

  readonly move: Move;
  /** The mark that is being edited. */
  readonly at: MarkAt<MoveMark> | undefined;
  readonly isQuestion: boolean;
  readonly #core: Given;
  readonly #question: Question | null;
  readonly #asOpened: string;

  readonly #occasion: Occasion = $derived.by(() => {
    const { ledger, pen } = this.#core;
    return occasionAt(this.#core, this.at ? ledger.stateBefore(this.at) : pen.state());
  });

  readonly #foes: Owner[] = $derived([...this.#occasion.state.foes.values()].map(({ owner }) => owner));

  readonly rollers: readonly (Owner | null)[] = $derived.by(() => {
    const usual = isNobodys(this.#occasion, this.move) ? [] : [...this.#core.cast.living, ...this.#foes];
    return usual.some(({ path }) => path === this.who?.path) ? usual : [this.who, ...usual];
  });

  readonly targets: readonly Owner[] = $derived.by(() => [
    ...this.#foes,
    ...this.#core.cast.living,
    ...this.#occasion.directory.ofKind('note'),
  ]);

  readonly #target: Owner | null = $derived.by(() =>
    this.move.hasTarget && tidy(this.targetName) ? holderCalled(this.#occasion, this.targetName) : null,
  );

  readonly isNewTarget: boolean = $derived.by(() => this.move.hasTarget && !this.#target && !!tidy(this.targetName));

  // The words are no part of it, so that typing them counts no odds.
  readonly #attempt: Attempt = $derived.by(() => ({
    ...this.#occasion,
    move: this.move,
    who: this.who,
    target: this.#target,
    set: Object.fromEntries(Object.entries(this.set).filter(([, value]) => value !== '')),
  }));

  readonly #setup = $derived(setupFor(this.#attempt));
  /** The move as its roller has it, with whatever their assets add. */
  readonly fitted: Move = $derived(this.#setup.move);
  readonly inputs: readonly Offered[] = $derived(inputsOf(this.#setup));
  /** Null where they would take too long to count. */
  readonly odds: Odds | null = $derived(oddsOf(this.#setup));

  /** Why there are no chances to show. */
  readonly hindrance: string = $derived.by(() => {
    if (this.move.hasTarget && !this.#target) return 'Name a target: a foe, a character or a note.';
    if (!this.odds) return 'This roll can fall in too many ways to count.';
    return this.odds.outcomes.some(({ chance }) => chance > 0) ? '' : (this.odds.fault?.error.message ?? '');
  });

  readonly diceWanted: string = $derived.by(() => {
    try {
      return diceTakenBy((dice) => rollMove(this.#setup, dice));
    } catch {
      // The form already says what is wrong.
      return '';
    }
  });

  constructor(core: Given, move: Move, { who, target, set = {}, words }: Opening, at?: MarkAt<MoveMark>) {
    this.#core = core;
    this.move = move;
    this.at = at;
    this.isQuestion = isOracle(move);
    this.#question = this.isQuestion && !at && !isMeantElsewhere(core) ? questionInHand(core) : null;
    this.words = words ?? (at ? '' : this.isQuestion ? (this.#question?.words ?? '') : attemptInHand(core));
    this.who =
      !at && (who === undefined || isNobodys(this.#occasion, move))
        ? usualRoller(core, this.#occasion, move)
        : (who ?? null);
    this.targetName = (target ?? (at ? undefined : this.#usualTarget()))?.name ?? at?.mark.target ?? '';
    for (const [name, value] of Object.entries(set)) {
      this.set[move.inputs.find((input) => keyOf(input.name) === keyOf(name))?.name ?? name] = value;
    }
    this.showsFaces = rollsRealDice(core) && !at;
    this.#asOpened = this.#fields();
  }

  /** The label of a choice's option. */
  chosen(name: string): string {
    const { options = [] } = this.inputs.find((input) => input.name === name) ?? {};
    const given = keyOf(String(this.set[name] ?? ''));
    return (options.find(({ label }) => keyOf(label) === given) ?? options[0])?.label ?? '';
  }

  /** Hands the move to another roller. A choice that only the last one had, such as an asset's meter, is forgotten. */
  giveTo(path: string | undefined): void {
    const choices = this.inputs.filter(({ type }) => type !== 'ask');
    const wasFoe = isFoe(this.who);
    this.who = this.rollers.find((roller) => roller?.path === path) ?? null;
    const isAtOwnSide = wasFoe !== isFoe(this.who) && this.#target && isFoe(this.#target) === isFoe(this.who);
    if (isAtOwnSide) this.targetName = this.#usualTarget()?.name ?? '';
    const { inputs } = this.fitted;
    for (const { name } of choices) {
      const input = inputs.find((each) => each.name === name);
      const isOffered = input?.type !== 'ask' && input?.options.some(({ label }) => label === this.set[name]);
      if (!isOffered) this.set[name] = '';
    }
  }

  /** Rolls the move and writes it with all that it brings about, or saves the one that is being edited. */
  send(): unknown {
    const { at } = this;
    const words = tidy(this.words) || undefined;
    if (at && !this.faces.trim() && this.#fields() === this.#asOpened) {
      return this.#core.pen.replace([at, [{ ...at.mark, words }]]);
    }
    if (this.isNewTarget) return this.#makeFoe();
    return withTables(this.#core, { ...this.#attempt, words }, (attempt) =>
      at ? this.#save(at, attempt) : this.#roll(attempt),
    );
  }

  #roll(attempt: Attempt): void {
    const { cast, dice, memory, pen, stage } = this.#core;
    const marks = rollWith(this.faces, dice, (each) => playMove(attempt, each));
    if (pen.isInEntry || this.isQuestion) pen.write(marks, replacedBy(this.#core, this.#question));
    else pen.record(marks);
    // The mark has gone to the latest entry, which is not on screen.
    if (!pen.isInEntry) stage.notify(sayMark(showMark(marks[0]), marks[0].owner));
    if (attempt.who?.path === cast.active?.path) cast.settle();
    if (attempt.target) memory.set(targetKey(this.move, attempt.who), attempt.target.name);
  }

  #save(at: MarkAt<MoveMark>, attempt: Attempt): void {
    const { dice } = this.#core;
    remakeMove(this.#core, at, (brought) =>
      this.faces.trim()
        ? rollWith(this.faces, dice, (each) => playMove(attempt, each))
        : amendMove(attempt, { mark: at.mark, brought }, dice),
    );
  }

  /** The foe's form takes the place of this one, which then comes back as it was left. */
  #makeFoe(): void {
    const { commands, stage } = this.#core;
    const name = tidy(this.targetName);
    const where = stage.acting;
    const then = ([foe]: readonly Owner[]): void => {
      this.targetName = foe?.name ?? name;
      stage.at(where, () => stage.form(MoveForm, { draft: this }));
    };
    if (this.at || !commands.run('foe.add', { name, then })) {
      throw new Error(`No foe, character or note is called “${name}” at this point.`);
    }
  }

  /** Whoever that side last made it against, while they stand. Else the other side's first who does, unless it heals. */
  #usualTarget(): Owner | undefined {
    const { cast, memory } = this.#core;
    const stands = (owner: Owner): boolean => !isDown(rowsOf(this.#occasion, owner));
    const last = memory.get(targetKey(this.move, this.who), '');
    const kept = last ? holderCalled(this.#occasion, last) : null;
    const standing = kept && stands(kept) ? kept : undefined;
    if (mendsTarget(this.#occasion, this.move)) return this.#patient(standing);
    if (standing) return standing;
    return isFoe(this.who) ? (cast.active ?? undefined) : (this.#foes.find(stands) ?? this.#foes[0]);
  }

  /** Whoever was `last` healed, while they are still hurt. Else the worst hurt of the party, or else the roller. */
  #patient(last: Owner | undefined): Owner | undefined {
    const lost = (owner: Owner): number => {
      const { value, max } = mainRow(rowsOf(this.#occasion, owner)) ?? {};
      return typeof value === 'number' && max !== undefined ? max - value : 0;
    };
    if (last && lost(last) > 0) return last;
    const hurt = isFoe(this.who) ? [] : this.#core.cast.party.filter((owner) => lost(owner) > 0);
    return hurt.sort((a, b) => lost(b) - lost(a))[0] ?? last ?? this.who ?? undefined;
  }

  #fields(): string {
    return JSON.stringify([this.who?.path, this.targetName, this.set]);
  }
}
