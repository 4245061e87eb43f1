import { rollWith } from '#shared/dice/source.ts';
import { tidy } from '#shared/marks/words.ts';
import { factKey, mentioned, type Fact, type Facts } from '#shared/systems/facts/fact.ts';
import { endMark } from '#shared/systems/facts/stated.ts';
import {
  answerByFact,
  ask,
  carriedLadder,
  termsOf,
  weighedIn,
  type Asking,
  type Weighed,
} from '#shared/systems/oracle/ask.ts';
import type { Basis, Term } from '#shared/systems/oracle/basis.ts';
import { overrule, type OracleMark } from '#shared/systems/oracle/oracle.ts';
import { isYes } from '#shared/systems/oracle/rules/answers.ts';
import { baseAt, LADDER, stepOf, type Base } from '#shared/systems/oracle/rules/d100.ts';
import { ODDS, type Odds } from '#shared/systems/oracle/rules/four-d6.ts';
import { MOST_RELEVANCE, oracleSettings, type OracleSettings } from '#shared/systems/oracle/rules/settings.ts';
import { questionFor, type Stake } from '#shared/systems/oracle/stake.ts';
import type { WaitingQuestion } from '../common/open-question.svelte.ts';
import type { Needs } from '../../core/core.ts';
import { checked, established, unclaimed, type FactDraft } from '../common/facts/fact-draft.ts';
import { rollsRealDice } from '../common/rolls.ts';
import { standingIn } from '../common/facts/weighing.ts';

type Given = Needs<'dice' | 'ledger' | 'memory' | 'settings'>;

const D100_STEPS = LADDER.map((step) => baseAt(step));

/** Everything that is chosen in the oracle's form. */
export class OracleDraft implements WaitingQuestion {
  readonly #core: Given;
  /** The Facts that stand where the mark will. */
  readonly facts: Facts;

  readonly isWaiting = true;

  question = $state('');
  by: Basis['by'] = $state('4d6');
  odds: Odds = $state('Likely');
  advantage = $state(0);
  aspects = $state(false);
  likelihood = $state(0);
  weighed: readonly Weighed[] = $state.raw([]);
  /** What real dice showed. */
  faces = $state({ '4d6': '', d100: '' });
  /** The Fact that answers with no roll, and what it implies. */
  deciding: Fact | undefined = $state.raw();
  implied: 'Yes' | 'No' = $state('Yes');
  aYes: 'answers' | 'establishes' | 'ends' = $state('answers');
  proposed: FactDraft = $state.raw({ sort: 'Fact', owner: null, name: '', value: 1 });
  ending: Fact | undefined = $state.raw();
  /** The rare options stay unfolded for a player who used them last time. */
  showsRare = $state(false);

  /** The d100's own steps or, once the question has been carried over, the 4d6's at their own chances. */
  steps: readonly Base[] = $state.raw(D100_STEPS);

  #modifier = 0;
  #editedBase: Base | undefined;
  /** The settings that the mark which is being edited was rolled under. */
  #rolledUnder: OracleSettings | undefined = $state.raw();
  #edited: { readonly mark: OracleMark; readonly choices: string } | undefined;

  readonly settings: OracleSettings = $derived.by(() => ({
    ...(this.#rolledUnder ?? this.#core.settings.of(oracleSettings)),
    aspects: this.aspects,
  }));
  readonly terms: Term[] = $derived.by(() => termsOf(this.weighed, this.facts, this.settings));

  constructor(core: Given, facts: Facts) {
    this.#core = core;
    this.facts = facts;
    const { usual, aspects } = core.settings.of(oracleSettings);
    Object.assign(this, { aspects, by: usual }, core.memory.get(`oracle.last.${usual}`, {}));
  }

  /** Starts from a mark, with its own dice as the faces. */
  edit(mark: OracleMark, rolledUnder: OracleSettings): void {
    this.#rolledUnder = rolledUnder;
    const { basis } = mark;
    const { directory } = this.#core.ledger;
    this.question = mark.question;
    this.showsRare = true;
    this.by = basis?.by ?? this.by;
    if (basis?.by === '4d6') {
      this.odds = basis.odds ?? this.odds;
      this.advantage = basis.advantage;
      this.aspects = basis.dice.some((die) => die.aspect);
      this.faces['4d6'] = basis.dice.map((die) => die.face).join(' ');
    } else if (basis?.by === 'd100') {
      const isItsBase = (step: Base): boolean => step.likelihood === basis.likelihood && step.step === basis.step;
      this.steps = [D100_STEPS, carriedLadder(this.settings, 0)].find((steps) => steps.some(isItsBase)) ?? D100_STEPS;
      this.likelihood = basis.likelihood;
      this.#editedBase = basis;
      this.#modifier = basis.modifier;
      this.weighed = weighedIn(basis.weights, this.facts, directory);
      this.faces.d100 = String(basis.roll?.face ?? '');
    } else if (basis) {
      this.deciding = mentioned(basis.fact, this.facts, directory);
      this.implied = isYes(mark.answer) ? 'Yes' : 'No';
    }
    this.#edited = { mark, choices: this.#choices() };
  }

  at4d6(odds: Odds): Asking {
    return { by: '4d6', odds, advantage: this.advantage };
  }

  atD100(likelihood: number): Asking {
    return { by: 'd100', ...this.baseOf(likelihood), weights: this.terms, modifier: this.#modifier };
  }

  /** A likelihood under the name that it was chosen by. */
  baseOf(likelihood: number): Base {
    const named = [...this.steps, this.#editedBase].find((each) => each?.likelihood === likelihood);
    return named ? baseAt(stepOf(named), likelihood) : { likelihood };
  }

  /** Takes the question from the 4d6 to the d100 Oracle, at the chance that it had. */
  carry(): void {
    this.steps = carriedLadder(this.settings, this.advantage);
    this.likelihood = this.steps.find((each) => stepOf(each) === this.odds)?.likelihood ?? 0;
    this.by = 'd100';
  }

  get asking(): Asking {
    return this.by === '4d6' ? this.at4d6(this.odds) : this.atD100(this.likelihood);
  }

  relevanceOf(fact: Fact): number | undefined {
    return this.by === 'd100' ? this.#find(fact)?.relevance : undefined;
  }

  turn(fact: Fact): void {
    const relevance = this.relevanceOf(fact);
    if (relevance === undefined) this.weigh(standingIn(this.facts, fact), -this.settings.direct);
    else this.weigh(fact, relevance < 0 ? -relevance : null);
  }

  /** Null takes the Fact off. Only the d100 Oracle weighs Facts, so the question goes to it. */
  weigh(fact: Fact, relevance: number | null): void {
    if (this.by === '4d6') this.carry();
    this.by = 'd100';
    const old = this.#find(fact);
    if (relevance === null) this.weighed = this.weighed.filter((each) => each !== old);
    else if (!old) this.weighed = [...this.weighed, { fact, relevance }];
    else this.weighed = this.weighed.map((each) => (each === old ? { ...old, relevance } : each));
  }

  /** Throws what is missing. */
  stake(): Stake | null {
    if (this.aYes === 'establishes') return established(unclaimed(checked(this.proposed), this.facts));
    if (this.aYes === 'answers') return null;
    if (!this.ending) throw new Error('Choose the Fact or Theme that a Yes would end.');
    return endMark(this.ending);
  }

  /** Rolls, or throws what is missing. A mark of which only the question was edited keeps its answer. */
  answer(): OracleMark {
    const stake = this.stake();
    const question = tidy(this.question) || (stake ? questionFor(stake) : '');
    if (this.#edited?.choices === this.#choices()) return { ...this.#edited.mark, question };
    if (this.by === 'fact') {
      if (!this.deciding) throw new Error('Choose the Fact that gives the answer.');
      return answerByFact(question, this.deciding, this.implied, this.facts);
    }
    const isSound = ({ relevance }: Weighed): boolean =>
      Number.isInteger(relevance) && relevance !== 0 && Math.abs(relevance) <= MOST_RELEVANCE;
    if (this.by === 'd100' && !this.weighed.every(isSound)) {
      throw new Error('A Relevance is a whole number from 1 to 1,000.');
    }
    const { by, asking, settings } = this;
    const faces = this.faces[by];
    const mark = rollWith(faces, this.#core.dice, (dice) => ask(question, asking, settings, dice));
    const showsRare = (faces.trim() !== '' && !rollsRealDice(this.#core)) || this.advantage !== 0;
    // A Fact at stake goes to the d100 Oracle unasked, which is no choice to remember.
    if (!this.#edited && !stake) this.#core.memory.set(`oracle.last.${settings.usual}`, { ...this.#odds(), showsRare });
    const old = this.#edited?.mark;
    return old?.fell === mark.answer && !this.rollsAgain ? overrule(mark, old.answer) : mark;
  }

  /** Whether saving an edit takes new dice, because none are given for what has changed. */
  get rollsAgain(): boolean {
    return this.#edited?.choices !== this.#choices() && this.by !== 'fact' && !this.faces[this.by].trim();
  }

  /** The odds that the next question starts from. A Fact that carried this one to the d100 does not take the next along. */
  #odds(): Pick<OracleDraft, 'by' | 'odds' | 'likelihood'> {
    const { by, odds, likelihood } = this;
    if (this.steps === D100_STEPS) return { by, odds, likelihood };
    const step = by === 'd100' ? stepOf(this.baseOf(likelihood)) : odds;
    return { by: '4d6', odds: ODDS.find((each) => each === step) ?? odds, likelihood: 0 };
  }

  #find(fact: Fact): Weighed | undefined {
    return this.weighed.find((each) => factKey(each.fact) === factKey(fact));
  }

  #choices(): string {
    const { by, asking, aspects, faces, deciding, implied } = this;
    return JSON.stringify({ by, asking, aspects, faces, deciding, implied });
  }
}
