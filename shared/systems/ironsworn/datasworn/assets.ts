import { fieldsOf, keywordOf, textOf, type Fields } from '../../../tables/read/fields.ts';
import type { Asset, AssetOption, Control } from '../rulebook.ts';
import { idOf, idsOf } from './ids.ts';
import { nameOfKey, readWays } from './moves.ts';
import { entriesOf, valuesOf, wholeOf } from './package.ts';
import type { TextReader } from './text.ts';

const KINDS = new Map<unknown, Control['kind']>([
  ['condition_meter', 'track'],
  ['clock', 'track'],
  ['counter', 'track'],
  ['checkbox', 'condition'],
  ['card_flip', 'condition'],
]);

export function readAsset(fields: Fields, name: string, text: TextReader): Asset {
  const abilities = valuesOf(fields.abilities);
  const controls = [fields, ...abilities]
    .flatMap((holder) => entriesOf(holder.controls))
    .flatMap((entry) => [entry, ...entriesOf(entry[1].controls)]);
  // What is chosen or written in play is an option too.
  const options = [
    ...[fields, ...abilities].flatMap((holder) => entriesOf(holder.options)),
    ...controls.filter(([, control]) => !KINDS.has(keywordOf(control.field_type))),
  ];
  return {
    id: idOf(fields._id),
    name,
    category: textOf(fields.category),
    text: text(fields.requirement),
    abilities: abilities.map((ability) => ({
      name: textOf(ability.name),
      text: text(ability.text),
      isFirst: ability.enabled === true,
      helps: valuesOf(ability.enhance_moves).map((help) => ({
        moves: idsOf(help.enhances),
        ways: readWays(help.trigger),
      })),
    })),
    options: options.map(readOption),
    controls: controls.flatMap(([key, control]) => {
      const kind = KINDS.get(keywordOf(control.field_type));
      const label = labelOf(key, control);
      const max = wholeOf(control.max, undefined);
      const [start, isImpact] = [wholeOf(control.value, 0), control.is_impact === true];
      return kind ? { key, label, name: `${name} ${label}`, kind, start, max, isImpact } : [];
    }),
    shared: fields.shared === true,
    isImpact: fields.count_as_impact === true,
  };
}

const labelOf = (key: string, fields: Fields): string => (textOf(fields.label) || nameOfKey(key)).toLowerCase();

function readOption([key, fields]: [string, Fields]): AssetOption {
  const choices = entriesOf(fields.choices).flatMap((entry) =>
    entry[1].choices ? entriesOf(fieldsOf(entry[1]).choices) : [entry],
  );
  return {
    key,
    label: labelOf(key, fields),
    choices: choices.map(([choice, each]) => ({
      label: labelOf(choice, each),
      stat: nameOfKey(each.stat ?? each.condition_meter) || undefined,
    })),
  };
}
