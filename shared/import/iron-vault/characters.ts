/** Characters' sheets as marks. */
import type { Mark } from '../../game/systems.ts';
import type { Owner } from '../../pages/directory.ts';
import { conditionMark } from '../../systems/facts/stated.ts';
import { BAD_SPOT, INITIATIVE } from '../../systems/ironsworn/carried.ts';
import { legacyName } from '../../systems/ironsworn/datasworn/moves.ts';
import { impactNames } from '../../systems/ironsworn/fields.ts';
import { experienceFrom } from '../../systems/ironsworn/marking.ts';
import { EXPERIENCE, MOMENTUM } from '../../systems/ironsworn/meters.ts';
import type { Meter, Rulebook } from '../../systems/ironsworn/rulebook.ts';
import { detailMark } from '../../systems/sheets/detail.ts';
import { trackMark } from '../../systems/sheets/track.ts';
import { listed } from '../../text/figures.ts';
import { carryAssets } from './assets.ts';
import type { Carrying } from './carrying.ts';
import { fieldKey, isTicked, numberOf, wordsOf, type VaultRecord } from './record.ts';

export interface Character extends VaultRecord {
  readonly owner: Owner;
}

const TEXTS = ['Callsign', 'Pronouns'];
const MOMENTUM_METER = { name: MOMENTUM.name, min: MOMENTUM.least, max: MOMENTUM.top };

/** One of a character's numbers. What cannot be read is noted. */
function figureOn(
  carrying: Carrying,
  { path, fields }: Character,
  name: string,
  min = 0,
  max?: number,
): number | undefined {
  return carrying.attempt(`Part of ${path}`, () => numberOf(fields[fieldKey(name)], name, min, max));
}

function meterOn(carrying: Carrying, character: Character, meter: Omit<Meter, 'start' | 'shared'>): number | undefined {
  return figureOn(carrying, character, meter.name.toLowerCase(), meter.min, meter.max);
}

function startedAt(owner: Owner | null, name: string, value: number | undefined): Mark[] {
  return value === undefined ? [] : [trackMark({ owner: owner?.link, name }, undefined, value)];
}

export function carryCharacter(carrying: Carrying, character: Character): void {
  const { marks, notes, rulebook } = carrying;
  const { owner, fields, path } = character;
  for (const name of rulebook.stats) {
    const value = figureOn(carrying, character, name.toLowerCase());
    if (value !== undefined) marks.push({ kind: 'stat', owner: owner.link, name, value });
  }
  for (const meter of [...rulebook.meters.filter(({ shared }) => !shared), MOMENTUM_METER]) {
    marks.push(...startedAt(owner, meter.name, meterOn(carrying, character, meter)));
  }
  for (const { name, shared } of rulebook.impacts) {
    if (!shared && isTicked(fields[fieldKey(name)])) marks.push(conditionMark(owner, name));
  }
  marks.push(...positionOf(rulebook, character));
  carryLegacies(carrying, character);
  carryAssets(carrying, character);
  for (const name of TEXTS) {
    const words = wordsOf(fields[fieldKey(name)]);
    if (words) marks.push(detailMark(owner, name, 'text', words));
  }
  const carried = ['initiative', ...rulebook.impacts.map(({ name }) => fieldKey(name))];
  const left = Object.keys(fields).filter((key) =>
    key === 'description' ? wordsOf(fields[key]) : isTicked(fields[key]) && !carried.includes(key),
  );
  if (left.length > 0)
    notes.push(`The sheet of ${owner.name} has no place for ${listed(left)}. See the top of ${path}.`);
}

/** `initiative` is true or false in a fight, and is otherwise left out. */
function positionOf({ id }: Rulebook, { owner, fields }: Character): Mark[] {
  if (id === 'classic') return isTicked(fields.initiative) ? [conditionMark(owner, INITIATIVE)] : [];
  return /^false$/i.test(wordsOf(fields.initiative)) ? [conditionMark(owner, BAD_SPOT)] : [];
}

/** With the experience that is still to spend. */
function carryLegacies(carrying: Carrying, character: Character): void {
  const { marks, notes, rulebook } = carrying;
  const { owner, fields } = character;
  let earned = figureOn(carrying, character, 'xp_added', -Infinity) ?? 0;
  for (const key of Object.keys(fields)) {
    const track = /^(\w+?)(?:track)?progress$/.exec(key)?.[1];
    const ticks = track && figureOn(carrying, character, key.replace(/progress$/, '_progress'));
    if (!track || !ticks) continue;
    const name = rulebook.legacies.find((each) => fieldKey(each).startsWith(track)) ?? legacyName(track);
    marks.push({ kind: 'progress', owner: owner.link, name, change: ticks, now: ticks });
    earned += experienceFrom(name, ticks);
  }
  const spent = figureOn(carrying, character, 'xp_spent') ?? 0;
  if (earned > spent) marks.push(...startedAt(owner, EXPERIENCE, earned - spent));
  if (earned < spent) notes.push(`${owner.name} has spent ${spent} experience of ${earned} earned, and now has none.`);
}

/** Iron Vault keeps supply on every sheet. Here the party has one, which is the lowest of them. */
export function carryShared(carrying: Carrying, characters: readonly Character[]): void {
  const { marks, notes, rulebook } = carrying;
  for (const meter of rulebook.meters.filter(({ shared }) => shared)) {
    const values = new Set(characters.flatMap((character) => meterOn(carrying, character, meter) ?? []));
    if (values.size === 0) continue;
    const lowest = Math.min(...values);
    marks.push(...startedAt(null, meter.name, lowest));
    if (values.size > 1)
      notes.push(`${meter.name} is shared, and the sheets differ. The party has the lowest, ${lowest}.`);
  }
  for (const { name, shared } of rulebook.impacts) {
    if (shared && characters.some(({ fields }) => isTicked(fields[fieldKey(name)])))
      marks.push(conditionMark(null, name));
  }
}

/** A sheet can have more momentum than its impacts allow. Call this once they have all been carried. */
export function lowerMomentum({ marks, notes, rulebook }: Carrying, { owner }: Character): void {
  const impacts = impactNames(rulebook);
  const marked = marks.filter(
    (mark) => mark.kind === 'fact' && (mark.owner ?? owner.link) === owner.link && impacts.includes(mark.name),
  );
  const top = MOMENTUM.top - marked.length;
  const at = marks.findIndex(
    (mark) => mark.kind === 'track' && mark.owner === owner.link && mark.name === MOMENTUM.name && mark.change > top,
  );
  if (at < 0) return;
  marks.splice(at, 1, ...startedAt(owner, MOMENTUM.name, top));
  notes.push(`The momentum of ${owner.name} comes down to ${top}, which is all that their impacts allow.`);
}
