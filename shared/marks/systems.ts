import { diceless } from './diceless/index.ts';
import { facts } from './facts/index.ts';
import type { MarkBase, MarkKind } from './kind.ts';
import { mastery } from './mastery/index.ts';
import { oracles } from './oracle/index.ts';
import { pacing } from './pacing/index.ts';
import { rolls } from './rolls/index.ts';
import type { System } from './system.ts';

const LIST = [oracles, facts, mastery, pacing, diceless, rolls] as const;

type Listed = (typeof LIST)[number];
type MarkOf<Kind> = Kind extends { show(mark: infer M): unknown } ? M : never;
type AllOf<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void ? All : never;

/** Any mark, told apart by `kind`. */
export type Mark = MarkOf<Listed['kinds'][number]> & MarkBase;

/** The campaign as it stands at some place: the fields of every system. */
export type State = AllOf<ReturnType<Listed['start']>>;

export const SYSTEMS = LIST as readonly System<object>[] as readonly System<State>[];

export const KINDS = SYSTEMS.flatMap((system) => system.kinds);

const BY_NAME = new Map(KINDS.map((kind) => [kind.kind, kind]));

export function kindOf(mark: MarkBase): MarkKind<MarkBase, State> {
  const kind = BY_NAME.get(mark.kind);
  if (!kind) throw new Error(`No kind of mark is called ${mark.kind}.`);
  return kind;
}
