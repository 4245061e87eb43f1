import type { Dice } from './roll.ts';
import { readFaces, withFaces } from './source.ts';

const FATE_FACES = [/^[-−–]1?$/, /^0$/, /^(?:\+1?|1)$/];

/** Like `withFaces`, for rolls that may hold Fate dice: those are typed as they show, `+ 0 -` or `1 0 -1`. */
export function withTyped<Result>(typed: string, roll: (dice: Dice) => Result): Result {
  const tokens = typed.split(/[\s,;]+/).filter(Boolean);
  // What a token means is known only once its die is, so each face is filled in just before it is taken.
  const faces = tokens.map(() => 0);
  let next = 0;
  return withFaces(faces, (dice) =>
    roll((sides, fate) => {
      const token = tokens[next];
      if (token !== undefined) faces[next++] = fate ? fateFace(token) : (readFaces(token)[0] ?? 0);
      return dice(sides);
    }),
  );
}

function fateFace(token: string): number {
  const face = FATE_FACES.findIndex((pattern) => pattern.test(token)) + 1;
  if (face === 0) throw new Error(`A Fate die shows +, 0 or -, not ${token}.`);
  return face;
}
