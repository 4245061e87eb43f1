import { ownedKey } from '../../ledger/key.ts';
import type { MarkBase, MarkKind } from '../../marks/kind.ts';
import { bracketed, whose } from '../../marks/small-print.ts';
import { escapeTerm, escapeWords, undivided, words } from '../../marks/words.ts';
import type { HeldAsset, IronswornState } from './state.ts';

type Card = Pick<HeldAsset, 'name' | 'abilities' | 'options'>;

/** Stated again, an asset keeps whatever the new line leaves out. An option with no words is rubbed out. */
export interface AssetMark extends MarkBase, Card {
  readonly kind: 'asset';
}

export interface AssetEndMark extends MarkBase {
  readonly kind: 'asset ends';
  readonly name: string;
}

const ABILITIES = /^(?:no abilities|abilit(?:y|ies):? ?((?:\d(?:, and |, ?| and | ?& ?| )?)*\d))(?:$| ?[,;] ?)/i;

function abilityWords(abilities: readonly number[]): string {
  if (abilities.length < 2) return abilities.length > 0 ? `ability ${abilities.join()}` : 'no abilities';
  return `abilities ${abilities.slice(0, -1).join(', ')} and ${abilities.at(-1)}`;
}

/** `abilities 1 and 3`, `name: Vigil` */
export function cardWords({ abilities, options }: Card, escape = (text: string): string => text): string[] {
  return [
    ...(abilities ? [abilityWords(abilities)] : []),
    ...Object.entries(options).map(([label, value]) => `${escape(label)}: ${escape(value)}`.trim()),
  ];
}

/** Null for brackets that are part of the name. */
function readCard(detail: string): Omit<Card, 'name'> | null {
  const terms = detail.split(/ ?[,;] ?(?![ \d]|and )/);
  const marked = terms.map((term) => ABILITIES.exec(term)).find(Boolean);
  const options = terms.filter((term) => term && term !== marked?.input).map((term) => /^([^:]+):(.*)$/.exec(term));
  if (options.includes(null)) return null;
  return {
    ...(marked && { abilities: [...new Set(marked[1]?.match(/\d/g) ?? [])].map(Number).sort() }),
    options: Object.fromEntries(
      options.map((found) => [words(found?.[1] ?? '').toLowerCase(), words(found?.[2] ?? '')]),
    ),
  };
}

export const assetKind: MarkKind<AssetMark, IronswornState> = {
  kind: 'asset',
  form: 'quote',
  labels: ['Asset'],
  isNew: true,
  example: '> **Asset:** [[Ash]]: Starship (abilities 1 and 3, name: Vigil)',

  read({ subject, whole, detail = '', result }) {
    if (result) return 'An asset has no arrow. Its abilities and options go in brackets.';
    const card = readCard(detail);
    const name = words(card ? subject : whole);
    return name ? { kind: 'asset', name, options: {}, ...card } : 'This mark does not name its asset.';
  },

  write: (mark) => ({
    label: 'Asset',
    subject: escapeWords(mark.name),
    detail: cardWords(mark, escapeTerm).join(', '),
  }),

  show: (mark) => ({
    role: 'change',
    label: 'Asset',
    subject: mark.name,
    notes: cardWords(mark),
    tone: 'accent',
    small: [`${whose(mark, 'asset')} `, mark.name, bracketed(...cardWords(mark))],
  }),

  fold({ assets }, { name, abilities, options }, { owner, place }) {
    const key = ownedKey(owner, name);
    const known = assets.get(key);
    const written = Object.entries({ ...known?.options, ...options }).filter(([, value]) => value);
    assets.set(key, {
      owner,
      name: known?.name ?? name,
      abilities: abilities ?? known?.abilities,
      options: Object.fromEntries(written),
      place,
    });
  },
};

export const assetEndKind: MarkKind<AssetEndMark, IronswornState> = {
  kind: 'asset ends',
  form: 'quote',
  labels: ['Asset ends'],
  isNew: true,
  example: '> **Asset ends:** [[Ash]]: Sidekick',

  read(parts) {
    const name = words(undivided(parts));
    return name ? { kind: 'asset ends', name } : 'Name the asset that is lost.';
  },
  write: ({ name }) => ({ label: 'Asset ends', subject: escapeWords(name) }),
  show: (mark) => ({
    role: 'change',
    label: 'Asset',
    subject: mark.name,
    result: 'Lost',
    small: [`${whose(mark, 'asset')} `, mark.name, ' is lost'],
  }),

  fold({ assets }, { name }, { owner, problem }) {
    if (!assets.delete(ownedKey(owner, name)))
      problem(`${owner?.name ?? 'The world'} has no asset “${name}” at this line.`);
  },
};
