/** A character's assets as marks. */
import type { Owner } from '../../pages/directory.ts';
import { nameKey } from '../../pages/names.ts';
import { conditionMark } from '../../systems/facts/stated.ts';
import { idOf } from '../../systems/ironsworn/datasworn/ids.ts';
import type { Asset } from '../../systems/ironsworn/rulebook.ts';
import { trackMark } from '../../systems/sheets/track.ts';
import { fieldsOf, listOf, textOf, type Fields } from '../../tables/read/fields.ts';
import type { Carrying } from './carrying.ts';
import { fieldKey, isTicked, keyed, numberOf, wordsOf, type VaultRecord } from './record.ts';

/** `out of action`, from `health/out_of_action`. */
const lastWords = (key: string): string =>
  key
    .replace(/^.*[/:]/, '')
    .replaceAll('_', ' ')
    .toLowerCase();

/** `Psychic Echo`, from `asset:campaign/path/psychic_echo_md`. */
const nameOfId = (id: string): string =>
  lastWords(id.replace(/_md$/, '')).replace(/(?<!\S)\S/g, (letter) => letter.toUpperCase());

export function carryAssets(carrying: Carrying, { path, fields, owner }: VaultRecord & { owner: Owner }): void {
  const { notes, rulebook } = carrying;
  const held = new Set<string>();
  for (const card of [fields.assets].flat().filter(wordsOrFields).map(cardOf)) {
    const id = textOf(card.id).toLowerCase();
    const asset = rulebook.assets.find((each) => each.id === idOf(id));
    const name = asset?.name ?? nameOfId(id);
    carrying.attempt(`An asset in ${path}`, () => {
      if (!name) throw new Error('it has no id');
      if (held.has(nameKey(name))) throw new Error(`it is a second ${name}, and a sheet has room for one`);
      held.add(nameKey(name));
      carryCard(carrying, owner, name, card, asset);
      if (!asset)
        notes.push(`${name} is on the sheet of ${owner.name} without its text, as ${rulebook.name} has no ${id}.`);
    });
  }
}

const wordsOrFields = (value: unknown): boolean => typeof value === 'object' || wordsOf(value) !== '';
const cardOf = (value: unknown): Fields => (typeof value === 'object' ? keyed(value) : { id: value });

function carryCard(carrying: Carrying, owner: Owner, name: string, card: Fields, asset?: Asset): void {
  const { marks } = carrying;
  const abilities = listOf(card.abilities).flatMap((each, index) => (isTicked(each) ? index + 1 : []));
  const options: Record<string, string> = {};
  marks.push({ kind: 'asset', owner: owner.link, name, options, ...('abilities' in card && { abilities }) });
  if (asset?.isImpact) marks.push(conditionMark(owner, name));

  const isCalled = (words: string) => (each: { key: string }) => fieldKey(each.key) === fieldKey(words);
  const write = (words: string, value: string): void => {
    const option = asset?.options.find(isCalled(words));
    const choice = option?.choices.find(({ label }) => fieldKey(label) === fieldKey(value));
    if (value) options[option?.label ?? words] = choice?.label ?? value;
  };
  for (const [key, value] of Object.entries(fieldsOf(card.options))) write(lastWords(key), wordsOf(value));
  for (const [key, typed] of Object.entries(fieldsOf(card.controls))) {
    const [words, value] = [lastWords(key), wordsOf(typed)];
    const control = asset?.controls.find(isCalled(words));
    const called = control?.name ?? `${name} ${words}`;
    if (control ? control.kind === 'track' : /^\d+$/.test(value)) {
      const now = carrying.attempt(`${called}, of ${owner.name},`, () => numberOf(value, words, 0, control?.max));
      if (now !== undefined && now !== control?.start)
        marks.push(trackMark({ owner: owner.link, name: called }, undefined, now));
    } else if (isTicked(value)) marks.push(conditionMark(owner, called));
    else if (!control && !/^false$/i.test(value)) write(words, value);
  }
}
