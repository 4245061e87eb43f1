/**
 * Makes stamps from a clock: each later than the one before, however fast they are asked for. One that `isSameAct` as
 * the last does not ask the clock, so that a machine which stalls between them cannot break up a unit.
 */
export function stamper(now: () => number): (isSameAct?: boolean) => string {
  let last = 0;
  return (isSameAct = false) => {
    last = isSameAct ? last + 1 : Math.max(last + 1, Math.floor(now()));
    return new Date(last).toISOString();
  };
}
