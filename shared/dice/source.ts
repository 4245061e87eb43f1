/** Gives the face, 1 to `sides`, of the next die. Rules take one and never know where the faces come from. */
export type DiceSource = (sides: number) => number;

const RANGE = 2 ** 32;

/** Fair dice from a generator of uniform 32-bit numbers, such as the system's secure one. */
export function fairDice(random32: () => number): DiceSource {
  return (sides) => {
    // Numbers past the last whole multiple of `sides` would favour the low faces.
    const limit = RANGE - (RANGE % sides);
    let number = random32();
    while (number >= limit) number = random32();
    return (number % sides) + 1;
  };
}

/** Reads real dice as people type them: `2 3 5 6`, `2,3,5,6`. */
export function readFaces(text: string): number[] {
  return text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((face) => {
      if (!/^\d{1,9}$/.test(face)) throw new Error(`“${face}” is not the face of a die.`);
      return Number(face);
    });
}

/**
 * Runs `roll` on real dice, and throws unless the faces fit it exactly. A d10's 0 is its ten, and a d100's 00 its
 * hundredth face.
 */
export function withFaces<Result>(faces: readonly number[], roll: (dice: DiceSource) => Result): Result {
  let used = 0;
  const result = roll((sides) => {
    const face = faces[used++];
    if (face === undefined) throw new Error(`This roll needs more than ${count(faces.length)}: a d${sides} is next.`);
    if (face === 0 && (sides === 10 || sides === 100)) return sides;
    if (face < 1 || face > sides) throw new Error(`A d${sides} cannot show ${face}.`);
    return face;
  });
  if (used < faces.length) throw new Error(`This roll takes ${count(used)}, not ${faces.length}.`);
  return result;
}

function count(dice: number): string {
  return dice === 1 ? '1 die' : `${dice} dice`;
}

/** The sides of each die that `roll` takes when every one falls in the middle. */
function sidesTakenBy(roll: (dice: DiceSource) => unknown): number[] {
  const taken: number[] = [];
  roll((sides) => (taken.push(sides), Math.floor(sides / 2) + 1));
  return taken;
}

/** What a player must throw for `roll`, in order: `2d8, d4`. Empty if it takes no dice. */
export function diceTakenBy(roll: (dice: DiceSource) => unknown): string {
  const runs: { sides: number; dice: number }[] = [];
  for (const sides of sidesTakenBy(roll)) {
    const last = runs.at(-1);
    if (last?.sides === sides) last.dice++;
    else runs.push({ sides, dice: 1 });
  }
  return runs.map(({ sides, dice }) => `${dice > 1 ? dice : ''}d${sides}`).join(', ');
}

/** Runs `roll` on the typed faces, or on `dice` when nothing was typed. Those of small dice need no spaces: `2356`. */
export function rollWith<Result>(typed: string, dice: DiceSource, roll: (dice: DiceSource) => Result): Result {
  if (!typed.trim()) return roll(dice);
  const isRunTogether = /\d\d/.test(typed) && sidesTakenBy(roll).every((sides) => sides < 10);
  return withFaces(readFaces(isRunTogether ? typed.replace(/\d(?=\d)/g, '$& ') : typed), roll);
}
