/** What only asides have told of. A new mark that names such a thing would give it away in an export. */
import { ownedKey } from '../ledger/key.ts';
import { findLinks } from '../markdown/links.ts';
import type { Place } from '../marks/kind.ts';
import type { Owner, Page } from '../pages/directory.ts';
import type { HandMark } from '../systems/cards/hand-mark.ts';
import { cardKey } from '../systems/cards/built-in.ts';
import { pileOf } from '../systems/cards/state.ts';
import type { Mention } from '../systems/facts/fact.ts';
import { entryKey } from '../systems/lists/list.ts';
import { chosenOn, foeOn, type MoveMark } from '../systems/moves/move.ts';
import { foeOwner, holderOf } from '../systems/sheets/holder.ts';
import { conditionAsFact, rowCalled } from '../systems/sheets/sheet.ts';
import type { Foe } from '../systems/sheets/state.ts';
import { PROGRESS } from '../systems/threads/rank.ts';
import { fold } from '../text/fold.ts';
import type { ListSecrets } from './campaign-tables.ts';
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
  'skill',
  'track',
  'stat',
  'detail',
  'asset',
]);

const SHEET_CHANGES = new Set<Mark['kind']>(['track', 'stat', 'fact', 'fact ends', 'foe leaves']);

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

/**
 * For each mark of one act, the secret for whose sake it must be in an aside, if written on `page` after `state`.
 * An act is hidden whole, except that a scene still ends in public, a successor still succeeds, and what befalls
 * several at once is hidden only for the foes among them that are secret.
 */
export function secretsIn(
  ledger: Reader,
  state: State,
  page: Page | undefined,
  marks: readonly Mark[],
): (string | undefined)[] {
  const [first] = marks;
  const giver = first?.kind === 'successor' ? findLinks(first.tie)[0]?.target : undefined;
  const secrets = marks.map(
    (mark) =>
      secretOf(ledger, state, page, mark) ?? (giver && secretOf(ledger, state, page, { ...mark, owner: giver })),
  );
  const isDivided = giver || first?.kind === 'scene-end' || standsWithoutFoes(state, marks, secrets);
  return isDivided ? secrets : secrets.fill(secrets.find(Boolean));
}

/** Whether an act only changes sheets, its secrets are all foes', and it leaves changes that say nothing of them. */
function standsWithoutFoes(state: State, marks: readonly Mark[], secrets: readonly (string | undefined)[]): boolean {
  const changes = marks[0]?.kind === 'dice' ? marks.slice(1) : marks;
  const isSecret = (mark: Mark): boolean => secrets[marks.indexOf(mark)] !== undefined;
  const tells = (mark: Mark): boolean =>
    secrets.some((secret) => secret && 'reason' in mark && fold(mark.reason ?? '').includes(fold(secret)));
  return (
    !changes.every(isSecret) &&
    changes.every((mark) => SHEET_CHANGES.has(mark.kind) && (isSecret(mark) ? foeOf(state, mark) : !tells(mark)))
  );
}

/** The foe that a mark changes, or takes out of the fight. */
function foeOf(state: State, mark: Mark): Foe | undefined {
  if (!('name' in mark) || mark.owner) return undefined;
  if (mark.kind === 'foe leaves') return state.foes.get(foeOwner(mark.name).path);
  if ('isCondition' in mark && mark.isCondition)
    return [...state.foes.values()].find(({ owner }) => mark.name.startsWith(conditionAsFact(owner, '').name));
  return state.foes.get(holderOf(state, mark, null)[0]?.path ?? '');
}

function secretOf(ledger: Reader, state: State, page: Page | undefined, mark: Mark): string | undefined {
  const cited = citedBy(mark).find(({ owner, name }) =>
    isOnlyInAsides(ledger, owner === undefined ? undefined : ledger.directory.owner(owner), name),
  );
  if (cited) return cited.name;
  if (mark.kind === 'move') return secretOfMove(ledger, state, mark);
  if (mark.kind === 'card') return secretCard(ledger, state, mark);
  if (mark.kind === 'list' && secretEntries(ledger).has(entryKey(mark.list, mark.name))) return mark.name;
  if (!('name' in mark) || mark.kind === 'foe') return undefined;
  const [asset, owner] = [secretAsset(ledger, state, [mark.name]), ledger.directory.ownerOfMark(mark, page)];
  if (asset || owner === undefined) return asset;
  const foe = owner ? undefined : foeOf(state, mark);
  if (foe && isPrivateLine(ledger, foe.place)) return foe.owner.name;
  if (foe && !('isCondition' in mark)) return undefined;
  if (!isOnlyInAsides(ledger, owner, mark.name)) return undefined;
  return rowCalled({ games: ledger.games, state }, owner, mark.name)?.given ? undefined : mark.name;
}

function secretCard(ledger: Reader, state: State, { deck, cards }: HandMark): string | undefined {
  return pileOf(state, deck).taken.find(
    ({ key, place }) => cards.some(({ name }) => cardKey(name) === key) && isPrivateLine(ledger, place),
  )?.name;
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

/** What a roll on the campaign's own lists must not turn up. */
export function secretsOfLists(ledger: Reader): ListSecrets {
  const threads = privateMarksOf(ledger).flatMap((mark) =>
    mark.kind === 'thread' && isOnlyInAsides(ledger, undefined, mark.name) ? mark.name : [],
  );
  return { threads, entries: secretEntries(ledger) };
}

function privateMarksOf(ledger: Reader): Mark[] {
  return ledger.directory.pages.flatMap(({ path }) => privateOn(ledger, path)).map(({ mark }) => mark);
}

function secretEntries(ledger: Reader): Set<string> {
  const keys = new Set(
    privateMarksOf(ledger).flatMap((mark) => (mark.kind === 'list' ? entryKey(mark.list, mark.name) : [])),
  );
  for (const { path } of keys.size > 0 ? ledger.directory.pages : []) {
    for (const { mark, isPrivate } of ledger.summary(path)?.marks ?? []) {
      if (mark.kind === 'list' && !isPrivate) keys.delete(entryKey(mark.list, mark.name));
    }
  }
  return keys;
}

/** The Facts and figures that a mark leans on. It gives an owner only where the name alone would not do. */
function citedBy(mark: Mark): readonly Mention[] {
  if (mark.kind === 'check') {
    return [...(mark.weights ?? []), ...(mark.stat ? [{ owner: mark.owner, name: mark.stat.name }] : [])];
  }
  if (mark.kind === 'foe') return mark.note ? mark.figures.map(({ name }) => ({ owner: mark.note, name })) : [];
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
