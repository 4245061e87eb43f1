import type { System } from '../ledger/system.ts';
import type { MarkBase } from '../marks/kind.ts';
import { beats } from '../systems/beats/index.ts';
import { calendar } from '../systems/calendar/index.ts';
import { cards } from '../systems/cards/index.ts';
import { diceless } from '../systems/diceless/index.ts';
import { facts } from '../systems/facts/index.ts';
import { ironsworn } from '../systems/ironsworn/index.ts';
import { lists } from '../systems/lists/index.ts';
import { maps } from '../systems/maps/index.ts';
import { moves } from '../systems/moves/index.ts';
import { oracles } from '../systems/oracle/index.ts';
import { rolls } from '../systems/rolls/index.ts';
import { sheets } from '../systems/sheets/index.ts';
import { skills } from '../systems/skills/index.ts';
import { threads } from '../systems/threads/index.ts';

/** Every rules system, in the order that Settings, sheets and reports list them. */
const LIST = [
  oracles,
  facts,
  skills,
  sheets,
  moves,
  beats,
  threads,
  ironsworn,
  calendar,
  maps,
  lists,
  diceless,
  cards,
  rolls,
] as const;

export type ListedSystem = (typeof LIST)[number];
type MarkOf<Kind> = Kind extends { show(mark: infer M): unknown } ? M : never;
type AllOf<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void ? All : never;

/** Any mark, told apart by `kind`. */
export type Mark = MarkOf<ListedSystem['kinds'][number]> & MarkBase;

/** The campaign as it stands at some place: the fields of every system. */
export type State = AllOf<ReturnType<ListedSystem['start']>>;

export const SYSTEMS = LIST as readonly System<object>[] as readonly System<State>[];

export const KINDS = SYSTEMS.flatMap((system) => system.kinds);
