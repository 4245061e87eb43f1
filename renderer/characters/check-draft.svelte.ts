import { rollWith } from '#shared/dice/source.ts';
import { ownedKey } from '#shared/ledger/key.ts';
import { showMark } from '#shared/marks/line.ts';
import { attemptOf, awardMarks, checkMark, earnsXp, rolledAward, type Choices } from '#shared/marks/mastery/attempt.ts';
import { overruled, type CheckMark } from '#shared/marks/mastery/check.ts';
import { heldBy } from '#shared/marks/mastery/state.ts';
import { sayMark } from '#shared/marks/say.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { sameName } from '#shared/pages/names.ts';
import { checkOdds } from '#shared/rules/mastery/odds.ts';
import type { Tier } from '#shared/rules/mastery/tiers.ts';
import type { MarkAt } from '../campaign/feature.ts';
import type { Play } from '../campaign/play.ts';
import { amendCheck } from './amending.ts';
import type { Cast } from './cast.svelte.ts';
import { Draft, type Opening } from './draft.svelte.ts';
import { readWeights, typedWeights } from './weights.ts';

/** The name of the weight that the quick rating gives. */
const SITUATION = 'situation';
export const RATINGS = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

/** What the form remembers of each character's last check. */
interface LastCheck {
  readonly name: string;
  readonly weights: string;
  readonly rating: number;
  readonly stat: string;
  readonly realDice: boolean;
}

const NO_CHECK: LastCheck = { name: '', weights: '', rating: 0, stat: '', realDice: false };

const memoryKey = (owner: Owner | null): string => `check.last.${owner?.path ?? ''}`;

/** The skill that `owner` last rolled, if they still have it. */
export function lastSkill({ memory, pen }: Play, owner: Owner | null): string | undefined {
  return pen.state().skills.get(ownedKey(owner, memory.get(memoryKey(owner), NO_CHECK).name))?.name;
}

/** A check while its form is open. */
export class CheckDraft extends Draft {
  weights = $state('');
  rating = $state(0);
  stat = $state('');
  tier: Tier | undefined = $state();
  challenge: number | null = $state(null);
  faces = $state('');
  showsRare = $state(false);

  readonly #cast: Cast;
  readonly #edited: MarkAt<CheckMark> | undefined;

  /** A check that is being edited keeps its stat, even one that the sheet does not have. */
  readonly stats: NonNullable<Choices['stat']>[] = $derived.by(() => {
    const kept = this.#edited?.mark.stat;
    const own = heldBy(this.state.stats, this.owner).map(({ name, value }) => ({ name, bonus: value }));
    return kept ? [kept, ...own.filter(({ name }) => !sameName(name, kept.name))] : own;
  });

  readonly choices: Choices = $derived({
    weights: [...readWeights(this.weights).weights, ...(this.rating ? [{ name: SITUATION, amount: this.rating }] : [])],
    stat: this.stats.find(({ name }) => name === this.stat),
    tier: this.tier,
  });

  readonly attempt = $derived(attemptOf(this.standing, this.choices));
  readonly odds = $derived(checkOdds(this.attempt, this.standing.settings));

  constructor(cast: Cast, opening: Opening<CheckMark>) {
    super(cast, 'skills', opening);
    this.#cast = cast;
    this.#edited = opening.at;
    if (opening.at) this.#take(opening.at.mark);
    else this.recall(opening.name);
  }

  /** Starts from the owner's last check. Its weights and stat were for that skill, so another `name` starts clean. */
  recall(name?: string): void {
    const last = this.#cast.play.memory.get(memoryKey(this.owner), NO_CHECK);
    const { weights, rating, stat } = name === undefined || sameName(name, last.name) ? last : NO_CHECK;
    Object.assign(this, { weights, rating, showsRare: last.realDice });
    this.stat = this.stats.some((each) => each.name === stat) ? stat : '';
    this.name = name ?? lastSkill(this.#cast.play, this.owner) ?? this.names[0] ?? last.name;
  }

  /** Rolls the check and its award as one act, or saves the check that is being edited. */
  roll(): void {
    const { play } = this.#cast;
    const { name, reason } = this.named();
    const { problem } = readWeights(this.weights);
    if (problem) throw new Error(problem);
    const { standing, choices, challenge } = this;
    const [check, ...award] = rollWith(this.faces, play.dice, (dice) => {
      const mark = checkMark(standing, choices, dice);
      const earns = challenge !== null && earnsXp(mark, standing.settings);
      return [mark, ...(earns ? awardMarks(standing, rolledAward(challenge, standing.settings, dice)) : [])] as const;
    });
    if (this.#edited) return amendCheck(this.#cast, this.#edited, standing, this.#asRuled({ ...check, reason }));

    const last: LastCheck = {
      name,
      weights: this.weights,
      rating: this.rating,
      stat: this.stat,
      realDice: !!this.faces,
    };
    void this.write([check, ...award]);
    // The mark has gone to the latest entry, which is not on screen.
    if (!play.pen.place()) play.stage.notify(sayMark(showMark(check), check.owner));
    play.memory.set(memoryKey(this.owner), last);
  }

  #take({ weights = [], stat, tier, borrowed, faces, insight, discoveryDie }: CheckMark): void {
    const rated = weights.find(({ name, amount }) => name === SITUATION && RATINGS.includes(amount));
    this.weights = typedWeights(weights.filter((weight) => weight !== rated));
    this.rating = rated?.amount ?? 0;
    this.stat = stat?.name ?? '';
    this.tier = borrowed || tier !== this.attempt.tier ? tier : undefined;
    this.faces = [...(faces ?? []), insight?.face, discoveryDie].filter(Boolean).join(' ');
    this.showsRare = true;
  }

  /** An edit that leaves the dice's result as it was keeps what the player had made of it. */
  #asRuled(check: CheckMark): CheckMark {
    const old = this.#edited?.mark;
    if (!old || (old.fell ?? old.outcome) !== check.outcome) return check;
    return { ...overruled(check, old.outcome), rattled: old.rattled };
  }
}
