/** One Datasworn file, checked at the door. Inside, it is read a field at a time, so that one odd value spoils little. */
import { fieldsOf, keywordOf, listOf, parseJson, textOf, type Fields } from '../../../tables/read/fields.ts';
import { readFigure } from '../../../text/figures.ts';

export interface Package {
  readonly id: string;
  readonly name: string;
  /** The id of the ruleset that an expansion adds to. */
  readonly ruleset?: string;
  readonly credit: string;
  readonly data: Fields;
}

const NAMES: Readonly<Record<string, string>> = { classic: 'Ironsworn', delve: 'Delve', starforged: 'Starforged' };

/** Throws, with the cause, unless `json` is a ruleset or an expansion. */
export function readPackage(json: string): Package {
  const data = fieldsOf(parseJson(json.replace(/^\uFEFF/, '')));
  const [id, version, type] = [textOf(data._id), textOf(data.datasworn_version), keywordOf(data.type)];
  if (!id || !version || !['ruleset', 'expansion'].includes(type)) {
    throw new Error(
      'This is not a Datasworn package, which has an “_id”, a “datasworn_version”, and the “type” ruleset or expansion.',
    );
  }
  if (!/^0\.[01](?:\.|$)/.test(version)) throw new Error(`This is Datasworn ${version}. Sortes reads 0.0.10 and 0.1.`);
  const authors = listOf(data.authors).map((author) => textOf(fieldsOf(author).name));
  const [, terms, edition] = /creativecommons\.org\/licenses\/([a-z-]+)\/([\d.]+)/.exec(textOf(data.license)) ?? [];
  const credit = [authors[0] && `By ${authors.join(', ')}`, terms && `CC ${terms.toUpperCase()} ${edition}`];
  return {
    id,
    name: (Object.hasOwn(NAMES, id) && NAMES[id]) || textOf(data.title) || id,
    ruleset: type === 'expansion' ? textOf(data.ruleset) : undefined,
    credit: credit.filter(Boolean).join(', '),
    data,
  };
}

/** What a map or a list holds, each with its key. */
export function entriesOf(value: unknown): [key: string, fields: Fields][] {
  return Object.entries(fieldsOf(value)).map(([key, each]) => [key, fieldsOf(each)]);
}

export const valuesOf = (value: unknown): Fields[] => entriesOf(value).map(([, fields]) => fields);

const DEEPEST = 10;

/** All that stands in some collections, at any depth, each with the name of its own collection. */
export function contentsOf(collections: unknown, depth = 0): { fields: Fields; group: string }[] {
  if (depth > DEEPEST) return [];
  return valuesOf(collections).flatMap((collection) => [
    ...valuesOf(collection.contents).map((fields) => ({ fields, group: textOf(collection.name) })),
    ...contentsOf(collection.collections, depth + 1),
  ]);
}

export function wholeOf<Otherwise>(value: unknown, otherwise: Otherwise): number | Otherwise {
  return readFigure(textOf(value)) ?? otherwise;
}
