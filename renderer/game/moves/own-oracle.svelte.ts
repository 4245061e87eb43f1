import type { Input } from '#shared/engine/game.ts';
import type { OwnOracle } from '../common/open-question.svelte.ts';
import type { Listed } from './listed.ts';
import type { Moves } from './moves.svelte.ts';

/** A move with an `Oracle:` line, as the buttons under a question see it. */
class MoveOracle implements OwnOracle {
  readonly name: string;
  readonly steps: readonly string[];
  readonly #moves: Moves;
  readonly #listed: Listed;
  readonly #input: string;

  readonly chances = $derived.by(() =>
    this.steps.map((step) => this.#moves.acts?.chanceOfYes(this.#listed.move, { [this.#input]: step }) ?? null),
  );

  constructor(moves: Moves, listed: Listed, input: Input & { readonly type: 'choose' | 'oracle' }) {
    this.#moves = moves;
    this.#listed = listed;
    this.#input = input.name;
    this.name = listed.title;
    this.steps = input.options.map(({ label }) => label);
  }

  ask(step: string): unknown {
    return this.#moves.act((acts) => acts.ask(this.#listed.move, { [this.#input]: step }));
  }

  openForm(): unknown {
    return this.#moves.act((acts) => acts.open(this.#listed));
  }
}

/** Reactive, and the same objects until a game changes. */
export function ownOracles(moves: Moves): () => readonly OwnOracle[] {
  const oracles = $derived(
    moves.listed.flatMap((listed) => {
      const input = listed.move.inputs.find(({ type }) => type === 'oracle');
      return input?.type === 'oracle' ? new MoveOracle(moves, listed, input) : [];
    }),
  );
  return () => oracles;
}
