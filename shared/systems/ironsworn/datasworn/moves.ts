import { capitalised } from '../../../marks/words.ts';
import { fieldsOf, keywordOf, textOf, type Fields } from '../../../tables/read/fields.ts';
import { linkTo } from '../links.ts';
import type { BookMove, Way } from '../rulebook.ts';
import { idOf, idsOf } from './ids.ts';
import { valuesOf, wholeOf } from './package.ts';
import type { TextReader } from './text.ts';

const ROLLS = new Map<unknown, BookMove['roll']>([
  ['action_roll', 'action'],
  ['progress_roll', 'progress'],
  ['special_track', 'progress'],
]);

/** What players call the threads of a category, where Datasworn has another word. */
export const SORTS = new Map([
  ['combat', 'fight'],
  ['delve', 'site'],
]);

/** `Permanently harmed`, from `permanently_harmed`. */
export const nameOfKey = (key: unknown): string => capitalised(textOf(key).replaceAll('_', ' '));

/** `Quests legacy`, `Bonds track` */
export const legacyName = (key: string): string => nameOfKey(/_(?:legacy|track)$/.test(key) ? key : `${key}_track`);

export function readMove(fields: Fields, text: TextReader): Omit<BookMove, 'name' | 'group'> {
  const roll = ROLLS.get(keywordOf(fields.roll_type)) ?? 'none';
  const isOfThreats = /menace track/.test(textOf(fields.text));
  const category = isOfThreats ? 'threat' : keywordOf(fieldsOf(fields.tracks).category);
  const outcome = (key: string): string => text(fieldsOf(fieldsOf(fields.outcomes)[key]).text);
  return {
    id: idOf(fields._id),
    text: text(fields.text),
    roll,
    ways: readWays(fields.trigger),
    sort: SORTS.get(category) ?? (category || undefined),
    outcomes:
      roll === 'none'
        ? undefined
        : { 'Strong hit': outcome('strong_hit'), 'Weak hit': outcome('weak_hit'), Miss: outcome('miss') },
  };
}

/** Develop Your Relationship rolls only once there is a bond. Until then it is a move of its own, with no roll. */
export function withUnrolled(move: BookMove): BookMove[] {
  const [before = '', ...after] = move.text.split(/\s+(?=If you already share a bond)/);
  if (move.roll !== 'action' || after.length === 0) return [move];
  const name = `${move.name} (no bond yet)`;
  return [
    { id: move.id, name, group: move.group, text: before, roll: 'none', ways: [] },
    { ...move, text: [before, linkTo({ to: 'move', name }, 'Mark progress with no roll'), ...after].join('\n\n') },
  ];
}

export function readWays(trigger: unknown): Way[] {
  return valuesOf(fieldsOf(trigger).conditions).flatMap((condition): Way[] => {
    const method = keywordOf(condition.method);
    const ways = valuesOf(condition.roll_options).flatMap((option) => readWay(option) ?? []);
    const names = ways.flatMap((way) => (way.type === 'sheet' ? way.name : []));
    const isOfSeveral = (method === 'highest' || method === 'lowest') && names.length > 1;
    if (isOfSeveral) return [{ type: method, names }, ...ways.filter(({ type }) => type !== 'sheet')];
    return ways.map((way) => (method === 'highest' && way.type === 'control' ? { ...way, isIfHigher: true } : way));
  });
}

function readWay(option: Fields): Way | undefined {
  const using = keywordOf(option.using);
  switch (using) {
    case 'stat':
    case 'condition_meter':
      return { type: 'sheet', name: nameOfKey(option[using]) };
    case 'custom':
      return { type: 'number', label: nameOfKey(option.label), value: wholeOf(option.value, 0) };
    case 'asset_control':
      return { type: 'control', key: textOf(option.control), assets: idsOf(option.assets) };
    case 'attached_asset_control':
      return { type: 'control', key: textOf(option.control), assets: ['*/command_vehicle/*'] };
    case 'asset_option':
      return { type: 'option', key: textOf(option.option) };
    case 'progress_track':
    case '':
      return undefined;
    default:
      return { type: 'legacy', name: legacyName(using) };
  }
}
