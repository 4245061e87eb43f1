/** Datasworn's ids, which differ between its versions. A file of one version may build on a game of the other. */
import { listOf, textOf } from '../../../tables/read/fields.ts';

/** `starforged/quest/fulfill_your_vow`, from either version's id for it. Collections were plural in 0.0, so no part ends in s. */
export function idOf(value: unknown): string {
  return textOf(value)
    .replace(/^(?:[\w.*]+:)+/, '')
    .replace(/^([\w*]+)\/(?:collections\/)?(?:oracles|moves|assets)\//, '$1/')
    .replaceAll('.', '/')
    .replace(/s(?=\/|$)/g, '');
}

/** One id or a list of them. */
export function idsOf(value: unknown): string[] {
  return [value, ...listOf(value)].map(idOf).filter(Boolean);
}

export function kindOfId(id: string): 'move' | 'table' | undefined {
  if (/oracle_(?:rollable|collection):|^(?:id:)?\w+\/(?:collections\/)?oracles\//.test(id)) return 'table';
  return /\bmove:|\/moves\//.test(id) ? 'move' : undefined;
}

/** Whether an id fits one that may have `*` for any part, or `**` for the rest. */
export function fits(id: string, pattern: string): boolean {
  const [parts, wanted] = [id.split('/'), pattern.split('/')];
  const rest = wanted.indexOf('**');
  if (rest < 0 && parts.length !== wanted.length) return false;
  return wanted.slice(0, rest < 0 ? undefined : rest).every((part, index) => part === '*' || part === parts[index]);
}

/** The names of things by their ids. Some published links skip a collection, so the two ends of an id will do. */
export class Names {
  readonly #exact = new Map<string, string>();
  /** Null where two things share the key. */
  readonly #loose = new Map<string, string | null>();

  add(id: string, name: string): void {
    this.#exact.set(id, name);
    for (const key of looseKeys(id)) {
      this.#loose.set(key, this.#loose.has(key) && this.#loose.get(key) !== name ? null : name);
    }
  }

  find(id: string): string | undefined {
    return this.#exact.get(id) ?? looseKeys(id).flatMap((key) => this.#loose.get(key) ?? [])[0];
  }

  /** All that stands directly in a collection. */
  within(id: string): string[] {
    return [...this.#exact].flatMap(([each, name]) => (fits(each, `${id}/*`) ? name : []));
  }
}

function looseKeys(id: string): string[] {
  const parts = id.split('/');
  return [`${parts[0]}/${parts[1]}/${parts.at(-1)}`, `${parts[0]}/${parts.at(-1)}`];
}
