/** What a player does with a move. All that it imports is loaded only for a campaign that has a game. */
import type { Move } from '#shared/engine/game.ts';
import { oddsOf } from '#shared/engine/odds.ts';
import { overruleMove, playMove, setupFor, type Attempt } from '#shared/game/moves.ts';
import { overruled } from '#shared/marks/overruling.ts';
import type { MoveMark } from '#shared/systems/moves/move.ts';
import type { MarkAt } from '../../core/feature.ts';
import { brought } from '../../core/units.ts';
import NameForm from '../../ui/NameForm.svelte';
import { questionInHand, replacedBy } from '../common/question-in-hand.ts';
import { remakeMove } from '../common/remake-move.ts';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import { attemptAt, callsTables, occasionAt, usualRoller, withTables } from './attempts.ts';
import type { Listed } from './listed.ts';
import { MoveDraft, type Opening } from './move-draft.svelte.ts';
import MoveForm from './MoveForm.svelte';
import MovePicker from './MovePicker.svelte';
import type { Given } from './moves.svelte.ts';
import { chanceOfYes } from './outcome-bars.ts';
import OverruleForm from './OverruleForm.svelte';

const RECENT = 'moves.recent';
const MOST_RECENT = 5;

export class MoveActs {
  readonly #core: Given;

  constructor(core: Given) {
    this.#core = core;
  }

  pick(moves: readonly Listed[], opening: Opening): void {
    const { memory, stage } = this.#core;
    const recent = memory.get<string[]>(RECENT, []).flatMap((id) => moves.find((each) => each.id === id) ?? []);
    stage.form(MovePicker, { moves, recent, onpick: (listed) => this.open(listed, opening) });
  }

  open({ id, move }: Listed, opening: Opening = {}): void {
    const { memory } = this.#core;
    memory.set(RECENT, [...new Set([id, ...memory.get<string[]>(RECENT, [])])].slice(0, MOST_RECENT));
    this.#show(new MoveDraft(this.#core, move, opening));
  }

  /** An oracle's chance of a Yes at the cursor, where that is known. */
  chanceOfYes(move: Move, set: Attempt['set']): number | undefined {
    const occasion = occasionAt(this.#core, this.#core.moment.atCursor);
    this.#prepare(move);
    const odds = oddsOf(setupFor({ ...occasion, move, who: usualRoller(this.#core, occasion, move), set }));
    return odds && !odds.fault ? chanceOfYes(odds.outcomes) : undefined;
  }

  /** Answers the question in hand with no form, unless the move needs a target. */
  ask(move: Move, set: NonNullable<Attempt['set']>): unknown {
    const core = this.#core;
    if (move.hasTarget) return this.#show(new MoveDraft(core, move, { set }));
    const question = questionInHand(core);
    const occasion = occasionAt(core, core.pen.state());
    const asked = { ...occasion, move, who: usualRoller(core, occasion, move), set, words: question?.words };
    return withTables(core, asked, (attempt) =>
      rollOrAsk(
        core,
        `${move.name}: ${Object.values(set).join(', ')}`,
        (dice) => playMove(attempt, dice),
        (marks) => core.pen.write(marks, replacedBy(core, question)),
      ),
    );
  }

  edit(at: MarkAt<MoveMark>): void {
    const { pen, stage } = this.#core;
    const attempt = attemptAt(this.#core, at);
    if (attempt) return this.#show(new MoveDraft(this.#core, attempt.move, attempt, at));
    stage.form(NameForm, {
      title: at.mark.move,
      label: 'The attempt',
      submit: 'Save',
      value: at.mark.words,
      hint: 'No game in play has this move, so only its words can change.',
      onsubmit: (words) => pen.replace([at, [{ ...at.mark, words }]]),
    });
  }

  reroll(at: MarkAt<MoveMark>): unknown {
    const core = this.#core;
    const tried = attemptAt(core, at);
    if (!tried) throw new Error(`No game in play has a move called “${at.mark.move}”, so it cannot be rolled again.`);
    return withTables(
      core,
      tried,
      (attempt) =>
        rollOrAsk(
          core,
          `Reroll: ${at.mark.move}`,
          (dice) => playMove(attempt, dice),
          (marks) => remakeMove(core, at, () => marks),
        ),
      brought(core, at).map(({ mark }) => mark),
    );
  }

  overrule(at: MarkAt<MoveMark>): void {
    const core = this.#core;
    const { mark } = at;
    const tried = attemptAt(core, at);
    const outcomes = tried?.move.outcomes.flatMap(({ name, also }) => (also ? [] : name)) ?? [];
    if (!tried || outcomes.length === 0) {
      const onsubmit = (result: string): void => core.pen.replace([at, [overruled(mark, result)]]);
      return core.stage.form(NameForm, {
        title: 'Overrule',
        label: 'Outcome',
        submit: 'Let it stand',
        value: mark.result,
        onsubmit,
      });
    }
    const onchoose = (result: string): unknown =>
      result === mark.result ||
      withTables(core, tried, (attempt) =>
        remakeMove(core, at, (brought) => overruleMove(attempt, { mark, brought }, result, core.dice)),
      );
    core.stage.form(OverruleForm, { mark, outcomes, onchoose });
  }

  #show(draft: MoveDraft): void {
    this.#prepare(draft.move);
    this.#core.stage.form(MoveForm, { draft });
  }

  /** The tables are read while the player chooses, so that the roll need not wait for them. */
  #prepare(move: Move): void {
    const { stage, tables } = this.#core;
    if (!tables.catalogue && callsTables(move)) queueMicrotask(() => stage.attempt(() => tables.load()));
  }
}
