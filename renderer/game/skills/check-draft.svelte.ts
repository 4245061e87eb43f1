import { rollWith, type DiceSource } from '#shared/dice/source.ts';
import { showMark } from '#shared/game/marks.ts';
import { ownedKey } from '#shared/ledger/key.ts';
import type { Mark } from '#shared/game/systems.ts';
import { tidy } from '#shared/marks/words.ts';
import { factKey, type Fact } from '#shared/systems/facts/fact.ts';
import { oracleSettings } from '#shared/systems/oracle/rules/settings.ts';
import { sayMark } from '#shared/marks/say.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { sameName } from '#shared/pages/names.ts';
import { heldBy } from '#shared/systems/sheets/state.ts';
import { amendedCheck } from '#shared/systems/skills/amend.ts';
import { asRolled } from '#shared/systems/skills/as-rolled.ts';
import {
  attemptOf,
  canUseXp,
  checkMark,
  checkMarks,
  type Choices,
  type Standing,
} from '#shared/systems/skills/attempt.ts';
import { overruled, type CheckMark } from '#shared/systems/skills/check.ts';
import { checkOdds } from '#shared/systems/skills/rules/odds.ts';
import type { Tier } from '#shared/systems/skills/rules/tiers.ts';
import type { Needs } from '../../core/core.ts';
import { mayBeProse, type Question } from '../../core/text/question.ts';
import { standingIn } from '../common/facts/weighing.ts';
import type { WaitingQuestion } from '../common/open-question.svelte.ts';
import { attemptInHand, isMeantElsewhere, questionInHand, replacedBy } from '../common/question-in-hand.ts';
import { rollsRealDice } from '../common/rolls.ts';
import type { Opening } from '../common/sheet/draft.svelte.ts';
import type { SkillsContext } from './context.svelte.ts';
import { readFactWeights, withTurned, type FactWeights, type Scales } from './fact-weights.ts';
import { SkillDraft } from './skill-draft.ts';
import { readWeights, typedWeights } from './weights.ts';

/** The name of the weight that the quick rating gives. */
const SITUATION = 'situation';
export const RATINGS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

/** What is weighed in a check, as the form's fields hold it. */
interface Weighing {
  weights: string;
  rating: number;
  stat: string;
}

/** What the form remembers of each character's last check. */
interface LastCheck extends Readonly<Weighing> {
  readonly name: string;
  readonly realDice: boolean;
}

const NO_CHECK: LastCheck = { name: '', weights: '', rating: 0, stat: '', realDice: false };

const memoryKey = (owner: Owner | null): string => `check.last.${owner?.path ?? ''}`;

/** The skill that `owner` last rolled, if they still have it. */
export function lastSkill({ memory, pen }: Needs<'memory' | 'pen'>, owner: Owner | null): string | undefined {
  return pen.state().skills.get(ownedKey(owner, memory.get(memoryKey(owner), NO_CHECK).name))?.name;
}

/** A check while its form is open. */
export class CheckDraft extends SkillDraft implements WaitingQuestion {
  readonly isWaiting = true;
  readonly ways = ['helps', 'hinders'] as const;
  /** What is attempted. */
  words = $state('');
  /** What the player has put in the fields. It stays, whichever skill is named. */
  chosen: Partial<Weighing> = $state({});
  tier: Tier | undefined = $state();
  challenge: number | null = $state(null);
  faces = $state('');
  showsRare = $state(false);
  readonly hasRealDice = rollsRealDice(this.context.core);

  #edited: { readonly mark: CheckMark; readonly fields: string } | undefined = $state.raw();
  #last = $state.raw(NO_CHECK);
  /** The question that it answers, and takes the place of. */
  #question: Question | null = null;

  /** A check that is being edited keeps its stat, even one that the sheet does not have. */
  readonly stats: NonNullable<Choices['stat']>[] = $derived.by(() => {
    const kept = this.#edited?.mark.stat;
    const own = heldBy(this.state.stats, this.owner).map(({ name, value }) => ({ name, bonus: value }));
    return kept ? [kept, ...own.filter(({ name }) => !sameName(name, kept.name))] : own;
  });

  /** The last check's weights and stat were for its skill, so they are offered only while that skill is named. */
  readonly weighing: Weighing = $derived.by(() => {
    const last = sameName(this.name, this.#last.name) ? this.#last : NO_CHECK;
    const { weights, rating, stat } = { ...last, ...this.chosen };
    return { weights, rating, stat: this.stats.some(({ name }) => name === stat) ? stat : '' };
  });

  readonly #scales: Scales = $derived.by(() => {
    const { settings } = this.context.core;
    const facts = settings.isOn('facts') ? this.state.facts : new Map();
    return { facts, oracle: settings.of(oracleSettings), points: this.standing.settings.factWeight };
  });

  readonly facts: FactWeights = $derived(readFactWeights(this.weighing.weights, this.#scales));
  readonly hasFacts: boolean = $derived(this.#scales.facts.size > 0);
  readonly takesXp: boolean = $derived(canUseXp(this.standing));

  readonly choices: Choices = $derived.by(() => {
    const { rating, stat } = this.weighing;
    const { weights, rest } = this.facts;
    return {
      attempt: tidy(this.words),
      weights: [...readWeights(rest, weights).weights, ...(rating ? [{ name: SITUATION, amount: rating }] : [])],
      stat: this.stats.find(({ name }) => name === stat),
      tier: this.tier,
    };
  });

  /** What the check is worked out from. For an edit that is what its mark records. */
  readonly basis: Standing = $derived(
    this.#edited ? asRolled(this.#edited.mark, this.standing, this.isMoved) : this.standing,
  );

  readonly attempt = $derived(attemptOf(this.basis, this.choices));
  readonly odds = $derived(checkOdds(this.attempt, this.basis.settings));

  constructor(context: SkillsContext, opening: Opening<CheckMark>) {
    super(context, opening);
    if (opening.at) this.#take(opening.at.mark);
    else {
      this.recall(opening.name);
      this.#takeFromPage();
    }
  }

  relevanceOf(fact: Fact): number | undefined {
    return this.facts.weighed.find((each) => factKey(each.fact) === factKey(fact))?.relevance;
  }

  turn(fact: Fact): void {
    this.chosen.weights = withTurned(this.weighing.weights, standingIn(this.#scales.facts, fact), this.#scales);
  }

  /** Starts from the owner's last check, at the skill `name` if one is given. */
  recall(name?: string): void {
    const last = (this.#last = this.context.core.memory.get(memoryKey(this.owner), NO_CHECK));
    this.showsRare = last.realDice;
    this.name = name ?? lastSkill(this.context.core, this.owner) ?? this.names[0] ?? last.name;
  }

  /** Whether saving an edit takes new dice, because none are given for what has changed. */
  get rollsAgain(): boolean {
    return !this.faces.trim() && this.#edited?.fields !== this.#fields();
  }

  /** Rolls the check and its award as one act, or saves the check that is being edited. */
  roll(): void {
    const { core } = this.context;
    const { name } = this.named();
    if (this.#edited) return this.#save(this.#edited.mark);
    const challenge = this.takesXp ? this.challenge : null;
    const marks = this.#rolled((dice) => checkMarks(this.basis, this.choices, challenge, dice));
    const last: LastCheck = { name, ...this.weighing, realDice: !!this.faces && !this.hasRealDice };
    this.#write(marks);
    // The mark has gone to the latest entry, which is not on screen.
    if (!core.pen.isInEntry) core.stage.notify(sayMark(showMark(marks[0]), marks[0].owner));
    core.memory.set(memoryKey(this.owner), last);
  }

  #write(marks: readonly Mark[]): void {
    const { core } = this.context;
    const before = this.state;
    core.pen.write(this.withAsides(marks), replacedBy(core, this.#question));
    this.written(before, marks);
  }

  /** The sentence at the cursor says what is attempted. A question there that weighs Facts brings them along. */
  #takeFromPage(): void {
    const { core } = this.context;
    const question = isMeantElsewhere(core) ? null : questionInHand(core);
    this.#question = question?.weighing.trim() && !mayBeProse(question) ? question : null;
    this.words = this.#question?.words ?? attemptInHand(core);
    if (this.#question) this.chosen.weights = this.#question.weighing.trim();
  }

  #rolled<Result>(roll: (dice: DiceSource) => Result): Result {
    const problem = this.facts.problem ?? readWeights(this.facts.rest).problem;
    if (problem) throw new Error(problem);
    return rollWith(this.faces, this.context.core.dice, roll);
  }

  #save(mark: CheckMark): void {
    const { isMoved, standing, rollsAgain } = this;
    const check = this.#edited?.fields === this.#fields() ? this.#renamed(mark) : this.#workedOut(mark);
    this.amend((brought) =>
      amendedCheck({ mark, brought, isMoved }, standing, check, this.context.core.dice, rollsAgain),
    );
  }

  #renamed(mark: CheckMark): CheckMark {
    const renamed = this.isMoved ? { ...mark, ...this.named() } : this.reworded(mark);
    return { ...renamed, attempt: tidy(this.words) || undefined };
  }

  #workedOut(old: CheckMark): CheckMark {
    const rolled = this.#rolled((dice) => checkMark(this.basis, this.choices, dice));
    const check = { ...rolled, reason: this.named().reason, ...(!this.isMoved && { owner: old.owner }) };
    // An edit that leaves the dice's result as it was keeps what the player had made of it.
    if (this.rollsAgain || (old.fell ?? old.outcome) !== check.outcome) return check;
    return { ...overruled(check, old.outcome), rattled: old.rattled };
  }

  #take(mark: CheckMark): void {
    const { weights = [], stat, tier, borrowed, faces, insight, discoveryDie } = mark;
    const rated = weights.find(({ name, amount }) => name === SITUATION && RATINGS.includes(amount));
    const others = typedWeights(weights.filter((weight) => weight !== rated));
    this.chosen = { weights: others, rating: rated?.amount ?? 0, stat: stat?.name ?? '' };
    this.words = mark.attempt ?? '';
    this.tier = borrowed ? tier : undefined;
    this.faces = [...(faces ?? []), insight?.face, discoveryDie].filter(Boolean).join(' ');
    this.showsRare = true;
    this.#edited = { mark, fields: this.#fields() };
  }

  /** All that bears on the result. A check that was typed without its dice can be moved, and keeps its result. */
  #fields(): string {
    const faces = this.faces.trim();
    return JSON.stringify([faces && this.key, faces, this.chosen, this.tier]);
  }
}
