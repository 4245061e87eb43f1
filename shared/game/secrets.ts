/** What only asides have told of. A new mark that names such a thing would give it away in an export. */
import { ownedKey } from '../ledger/key.ts';
import type { Place } from '../marks/kind.ts';
import type { Owner, Page } from '../pages/directory.ts';
import type { Mention } from '../systems/facts/fact.ts';
import { chosenOn, foeOn, type MoveMark } from '../systems/moves/move.ts';
import { foeOwner, holderOf } from '../systems/sheets/holder.ts';
import { rowCalled } from '../systems/sheets/sheet.ts';
import { PROGRESS } from '../systems/threads/rank.ts';
import type { FoundMark } from './marks.ts';
import type { Ledger } from './ledger.ts';
import type { Mark, State } from './systems.ts';

type Reader = Pick<Ledger, 'directory' | 'summary' | 'games'>;

/** The marks that bring in something which the player has named. */
const MAKERS = new Set<Mark['kind']>([
  'fact',
  'fact changes',
  'thread',
  'clock',
  'due',
  'track',
  'stat',
  'detail',
  'asset',
]);

const privateMarks = new WeakMap<readonly FoundMark[], FoundMark[]>();

function privateOn(ledger: Pick<Reader, 'summary'>, path: string): FoundMark[] {
  const marks = ledger.summary(path)?.marks ?? [];
  const found = privateMarks.get(marks) ?? marks.filter(({ isPrivate }) => isPrivate);
  privateMarks.set(marks, found);
  return found;
}

/** Whether the block mark on this line stands in an aside. */
export function isPrivateLine(ledger: Pick<Reader, 'summary'>, { page, line }: Place): boolean {
  return privateOn(ledger, page).some((found) => found.line === line);
}

/** The name of the first secret that these marks would tell, if they were written on `page` after `state`. */
export function secretIn(
  ledger: Reader,
  state: State,
  page: Page | undefined,
  marks: readonly Mark[],
): string | undefined {
  for (const mark of marks) {
    const cited = factsCited(mark).find(({ owner, name }) =>
      isOnlyInAsides(ledger, owner === undefined ? undefined : ledger.directory.owner(owner), name),
    );
    if (cited) return cited.name;
    const told =
      mark.kind === 'move'
        ? secretOfMove(ledger, state, mark)
        : secretAsset(ledger, state, 'name' in mark ? [mark.name] : []);
    if (told) return told;
    const owner = ledger.directory.ownerOfMark(mark, page);
    if (!('name' in mark) || mark.kind === 'foe' || owner === undefined) continue;
    const holder = mark.kind === 'foe leaves' ? foeOwner(mark.name) : holderOf(state, mark, owner)[0];
    const foe = state.foes.get(holder?.path ?? '');
    if (foe && isPrivateLine(ledger, foe.place)) return foe.owner.name;
    if (foe || !isOnlyInAsides(ledger, owner, mark.name)) continue;
    if (!rowCalled({ games: ledger.games, state }, owner, mark.name)?.given) return mark.name;
  }
  return undefined;
}

/** A move names its target, any foe that makes it, and the thread or the asset's meter that it rolls. */
function secretOfMove(ledger: Reader, state: State, mark: MoveMark): string | undefined {
  const foes = [mark.target, foeOn(mark)].flatMap((name) => (name && state.foes.get(foeOwner(name).path)) || []);
  const { [PROGRESS]: thread, ...others } = chosenOn(mark);
  if (thread && isOnlyInAsides(ledger, undefined, thread)) return thread;
  return (
    foes.find(({ place }) => isPrivateLine(ledger, place))?.owner.name ??
    secretAsset(ledger, state, Object.values(others))
  );
}

/** What is on an asset's card goes by the asset's name, as `Sprite health` does. */
function secretAsset(ledger: Reader, { assets }: State, names: readonly string[]): string | undefined {
  return [...assets.values()].find(
    ({ owner, name }) => names.some((each) => each.startsWith(`${name} `)) && isOnlyInAsides(ledger, owner, name),
  )?.name;
}

/** The names of the threads that only asides have told of. */
export function secretThreads(ledger: Reader): string[] {
  return ledger.directory.pages
    .flatMap(({ path }) => privateOn(ledger, path))
    .flatMap(({ mark }) => (mark.kind === 'thread' && isOnlyInAsides(ledger, undefined, mark.name) ? mark.name : []));
}

/** The Facts that a mark leans on. It gives an owner only where the name alone would not do. */
function factsCited(mark: Mark): readonly Mention[] {
  if (mark.kind === 'check') return mark.weights ?? [];
  if (mark.kind === 'task') return [...mark.points, ...mark.helpers, ...mark.flaws].map((name) => ({ name }));
  if (mark.kind === 'fact overlaps') return mark.other ? [mark.other] : [];
  if (mark.kind !== 'oracle') return [];
  const { basis, stake } = mark;
  const grounds = basis?.by === 'd100' ? basis.weights : basis?.by === 'fact' ? [basis.fact] : [];
  return stake ? [...grounds, stake] : grounds;
}

/** With `owner` undefined, it may be anyone's. */
function isOnlyInAsides(ledger: Reader, owner: Owner | null | undefined, name: string): boolean {
  const { directory } = ledger;
  const key = ownedKey(owner ?? null, name);
  function tells({ mark }: FoundMark, page: Page): boolean {
    const told = mark.kind === 'fact changes' ? mark.becomes : 'name' in mark && mark.name;
    return !!told && ownedKey((owner !== undefined && directory.ownerOfMark(mark, page)) || null, told) === key;
  }
  const isMade = (page: Page): boolean =>
    privateOn(ledger, page.path).some((found) => MAKERS.has(found.mark.kind) && tells(found, page));
  const isTold = (page: Page): boolean =>
    ledger.summary(page.path)?.marks.some((found) => !found.isPrivate && tells(found, page)) ?? false;
  return directory.pages.some(isMade) && !directory.pages.some(isTold);
}
