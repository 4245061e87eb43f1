/** A result that stands and, if the player overruled the rules, the one that fell. */
export interface Verdict<Result extends string> {
  readonly result: Result;
  readonly fell?: Result;
}

/**
 * What a mark strikes out once `chosen` stands: what first fell, however often it has been overruled since. Going back
 * to that strikes out nothing.
 */
export function struckFor<Result extends string>(
  chosen: Result,
  { result, fell = result }: Verdict<Result>,
): Result | undefined {
  return fell === chosen ? undefined : fell;
}

export function overruled<M extends Verdict<string>>(mark: M, result: M['result']): M {
  return { ...mark, result, fell: struckFor(result, mark) };
}
