/** Packages in, one rulebook out. A ruleset comes first, and each package adds to those before it. */
import { nameKey } from '../../../pages/names.ts';
import { readOracle } from '../../../tables/read/datasworn.ts';
import { fieldsOf, listOf, textOf, type Fields } from '../../../tables/read/fields.ts';
import type { Table } from '../../../tables/table.ts';
import { RANKS } from '../../threads/rank.ts';
import type { BookMove, Rulebook, SiteCard, Truth } from '../rulebook.ts';
import { readAsset } from './assets.ts';
import { idOf, idsOf, Names } from './ids.ts';
import { legacyName, nameOfKey, readMove, withUnrolled } from './moves.ts';
import { callerOf, readOracles } from './oracles.ts';
import { contentsOf, entriesOf, valuesOf, wholeOf, type Package } from './package.ts';
import { textReader, type TextReader } from './text.ts';

interface Found {
  readonly fields: Fields;
  readonly group: string;
  readonly from?: BookMove['from'];
}

export function readRulebook(packages: readonly Package[]): Rulebook {
  const all = (key: string): Fields[] => packages.flatMap(({ data }) => valuesOf(data[key]));
  const { sets, names: tableNames } = readOracles(packages);
  const assets = named(packages, ({ data }) => contentsOf(data.assets));
  const moves = named(packages, (each) => [
    ...contentsOf(each.data.moves),
    ...assets.found.filter(({ source }) => source === each).flatMap(movesOfAsset),
  ]);
  const text = textReader({ move: moves.names, table: tableNames });
  const table = (fields: Fields, name: string): Table => readOracle(fields, name, callerOf(tableNames));
  /** A domain's rows go on from a theme's, so by itself it is rolled with such dice as d80+20. */
  const part = (rows: unknown, name: string): Table => {
    const read = table({ rows }, name).rows;
    const [below, top] = [(read[0]?.min ?? 1) - 1, read.at(-1)?.max ?? 1];
    return table({ rows, dice: `d${top - below}${below > 0 ? `+${below}` : ''}` }, name);
  };
  const card = (fields: Fields): SiteCard => ({
    name: textOf(fields.name),
    text: text(fields.summary),
    features: part(fields.features, 'Feature'),
    dangers: part(fields.dangers, 'Danger'),
  });
  return {
    id: packages[0]?.id ?? '',
    name: packages[0]?.name ?? '',
    ...readRules(packages, text),
    moves: moves.found.flatMap(({ fields, name, group, from }) =>
      withUnrolled({ name, group, from, ...readMove(fields, text) }),
    ),
    assets: assets.found.map(({ fields, name }) => readAsset(fields, name, text)),
    // A setting has one set of truths, and an expansion that brings any is another setting.
    truths: (packages.map(({ data }) => valuesOf(data.truths)).findLast((truths) => truths.length > 0) ?? []).map(
      (fields) => readTruth(fields, text, table),
    ),
    oracles: sets,
    themes: all('site_themes').map(card),
    domains: all('site_domains').map(card),
    foes: packages
      .flatMap(({ data }) => contentsOf(data.npcs))
      .flatMap(({ fields }) => [fields, ...valuesOf(fields.variants)])
      .map((fields) => ({ name: textOf(fields.name), rank: RANKS[wholeOf(fields.rank, 2) - 1] ?? 'dangerous' })),
  };
}

/** What replaces something of another package's takes its name and its place. Any other namesake says where it is from. */
function named(
  packages: readonly Package[],
  find: (source: Package) => Found[],
): { found: (Found & { name: string; source: Package })[]; names: Names } {
  const byName = new Map<string, Found & { name: string; source: Package }>();
  const names = new Names();
  for (const source of packages) {
    for (const each of find(source)) {
      const own = textOf(each.fields.name);
      if (!own) continue;
      const others = idsOf(each.fields.replaces).filter((id) => !id.startsWith(`${source.id}/`));
      const [replaced] = others.flatMap((id) => names.find(id) ?? []);
      const name = replaced ?? (byName.has(nameKey(own)) ? `${own} (${each.from?.asset ?? source.name})` : own);
      byName.set(nameKey(name), { ...each, name, source });
      names.add(idOf(each.fields._id), name);
    }
  }
  return { found: [...byName.values()], names };
}

function movesOfAsset({ fields, name }: { fields: Fields; name: string }): Found[] {
  return valuesOf(fields.abilities).flatMap((ability, index) =>
    valuesOf(ability.moves).map((move) => ({
      fields: move,
      group: 'Asset Moves',
      from: { asset: name, ability: index + 1 },
    })),
  );
}

function readRules(
  packages: readonly Package[],
  text: TextReader,
): Pick<Rulebook, 'stats' | 'meters' | 'impacts' | 'legacies'> {
  const all = (key: string): [string, Fields][] => packages.flatMap(({ data }) => entriesOf(fieldsOf(data.rules)[key]));
  const once = <Each>(entries: [string, Each][]): [string, Each][] => [...new Map(entries)];
  const impacts = all('impacts').flatMap(([group, { contents }]) =>
    entriesOf(contents).map(([key, fields]): [string, Fields] => [key, { ...fields, group }]),
  );
  return {
    stats: once(all('stats')).map(([key]) => nameOfKey(key)),
    meters: once(all('condition_meters')).map(([key, fields]) => ({
      name: nameOfKey(key),
      start: wholeOf(fields.value, wholeOf(fields.max, 5)),
      min: wholeOf(fields.min, 0),
      max: wholeOf(fields.max, 5),
      shared: fields.shared === true,
    })),
    impacts: once(impacts).map(([key, fields]) => ({
      name: nameOfKey(key),
      group: nameOfKey(fields.group),
      text: text(fields.description),
      stops: listOf(fields.prevents_recovery).map(nameOfKey),
      shared: fields.shared === true,
    })),
    legacies: [...new Set(all('special_tracks').map(([key]) => legacyName(key)))],
  };
}

function readTruth(fields: Fields, text: TextReader, table: (fields: Fields, name: string) => Table): Truth {
  const name = textOf(fields.name);
  return {
    name,
    options: valuesOf(fields.options).map((option) => {
      const further = option.table ? fieldsOf(option.table) : valuesOf(option.oracles)[0];
      const description = text(option.description);
      return {
        summary: textOf(text(option.summary)) || (/^[^]*?[.!?](?=\s|$)/.exec(description)?.[0] ?? description),
        text: description,
        questStarter: text(option.quest_starter),
        table: further && table(further, name),
      };
    }),
  };
}
