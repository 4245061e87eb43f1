import { sameName } from '#shared/pages/names.ts';
import { factKey, type Fact, type Facts } from '#shared/systems/facts/fact.ts';
import { ask, askingAt, termsOf } from '#shared/systems/oracle/ask.ts';
import type { Term } from '#shared/systems/oracle/basis.ts';
import type { Likelihood } from '#shared/systems/oracle/rules/d100.ts';
import { oracleSettings, type OracleSettings } from '#shared/systems/oracle/rules/settings.ts';
import { questionAt, type Question } from '../../core/text/question.ts';
import type { OpenQuestion, OwnOracle, WaitingQuestion } from '../common/open-question.svelte.ts';
import { questionInHand, replacedBy } from '../common/question-in-hand.ts';
import { rollOrAsk } from '../common/rolls/roll-or-ask.ts';
import { isOpenQuestion } from '../../core/text/open-question.ts';
import { asidesIn } from '../../core/text/layout-field.ts';
import type { Needs } from '../../core/core.ts';
import { questionField } from './question-field.ts';
import { readWeighing, standingIn, turned, type Weighing } from '../common/facts/weighing.ts';

type Given = Needs<'dice' | 'journal' | 'ledger' | 'moment' | 'panes' | 'pen' | 'settings' | 'stage'>;

/** The odds on the buttons under a question, in the order of their keys. */
export const STEPS = ['Very likely', 'Likely', 'Even', 'Unlikely', 'Very unlikely'] as const;

export const NO_FACTS: Facts = new Map();

/** The question in the text: what weighs on it, and asking it. */
export class Asker implements WaitingQuestion {
  readonly #core: Given;
  readonly #open: OpenQuestion;
  readonly #atCursor: () => Question | null;

  readonly settings: OracleSettings = $derived.by(() => this.#core.settings.of(oracleSettings));
  readonly #question = $derived.by(() => this.#atCursor());
  readonly isWaiting: boolean = $derived(this.#question !== null);
  readonly isOpen: boolean = $derived(this.#question !== null && isOpenQuestion(this.#question));

  // A plain value, so that a key which does not change it wakes nothing that follows.
  readonly #typed = $derived(this.#question?.weighing.trimEnd() ?? '');

  /** The Facts that stand where the answer will. */
  readonly facts: Facts = $derived.by(() => {
    const { moment, settings } = this.#core;
    return settings.isOn('facts') ? moment.atCursor.facts : NO_FACTS;
  });

  readonly weighing: Weighing = $derived.by(() => this.weigh(this.#typed));
  readonly terms: Term[] = $derived.by(() => this.#termsOf(this.weighing));

  /** The game's oracle that the campaign has made its usual one. */
  readonly own: OwnOracle | undefined = $derived.by(() => {
    const { move } = this.settings;
    return move ? this.#open.ownOracles().find(({ name }) => sameName(name, move)) : undefined;
  });

  /** The same, while it is the one to answer the waiting question: only the d100 can weigh a Fact. */
  readonly ownOnButtons: OwnOracle | undefined = $derived(this.#typed ? undefined : this.own);

  constructor(core: Given, open: OpenQuestion) {
    this.#core = core;
    this.#open = open;
    this.#atCursor = core.journal.track((state) => state?.field(questionField, false) ?? null);
  }

  /** The game's oracle, if it is the one to answer the question in hand. */
  ownInHand(): OwnOracle | undefined {
    return this.own && !questionInHand(this.#core)?.weighing.trim() ? this.own : undefined;
  }

  /** Asks as the button at `index` would. */
  press(index: number): unknown {
    const { ledger, stage } = this.#core;
    if (this.settings.move && !ledger.isWhole) return ledger.whenWhole(() => stage.attempt(() => this.press(index)));
    const own = this.ownInHand();
    const [step, ownStep] = [STEPS[index], own?.steps[index]];
    if (own && ownStep) return own.ask(ownStep);
    if (!own && step) return this.#ask(step);
    throw new Error(`${own ? `“${own.name}”` : 'The d100'} has only ${(own?.steps ?? STEPS).length} odds.`);
  }

  weigh(typed: string): Weighing {
    return readWeighing(typed, typed.trim() ? this.facts : NO_FACTS, this.settings);
  }

  /** Rolls at once, unless a Fact is weighed while the campaign is still being read. */
  #ask(step: Likelihood): void {
    const { ledger, pen, stage } = this.#core;
    const question = questionInHand(this.#core);
    if (question?.weighing.trim() && !ledger.isWhole)
      return ledger.whenWhole(() => stage.attempt(() => this.#ask(step)));
    const weighing = this.weigh(question?.weighing ?? '');
    if (weighing.mistakes[0]) throw new Error(weighing.mistakes[0]);
    const asking = askingAt(step, this.settings, this.#termsOf(weighing));
    rollOrAsk(
      this.#core,
      `Oracle: ${step}`,
      (dice) => ask(question?.words ?? '', asking, this.settings, dice),
      (mark) => pen.write([mark], replacedBy(this.#core, question)),
    );
  }

  relevanceOf(fact: Fact): number | undefined {
    return this.weighing.weighed.find((each) => factKey(each.fact) === factKey(fact))?.relevance;
  }

  turn(fact: Fact): void {
    const { journal } = this.#core;
    const question = questionAt(journal.view.state);
    if (!question) return;
    const from = question.to - question.weighing.length;
    const { state } = journal.view;
    const asides = asidesIn(state, { from, to: question.to }).map((aside) => state.sliceDoc(aside.from, aside.to));
    const weights = turned(question.weighing, standingIn(this.facts, fact), this.facts, this.settings);
    const insert = [weights, ...asides].join(' ');
    journal.view.dispatch({ changes: { from, to: question.to, insert }, selection: { anchor: from + insert.length } });
    journal.focus();
  }

  #termsOf({ weighed }: Weighing): Term[] {
    return weighed.length > 0 ? termsOf(weighed, this.facts, this.settings) : [];
  }
}
