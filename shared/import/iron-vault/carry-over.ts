/** The state of an Iron Vault campaign, as what a Sortes campaign needs to play on. Only such an import loads this. */
import { printMark } from '../../game/marks.ts';
import { switchSettings } from '../../game/switches.ts';
import type { Mark } from '../../game/systems.ts';
import { fileName } from '../../markdown/addresses.ts';
import { linkTo, readLink } from '../../markdown/links.ts';
import { Directory, isOwner, type Owner } from '../../pages/directory.ts';
import type { GameFile } from '../../pages/files.ts';
import { withFrontMatter } from '../../pages/front-matter.ts';
import { nameKey, sameName } from '../../pages/names.ts';
import { folderOf, withoutMd } from '../../pages/paths.ts';
import { nameOfKey } from '../../systems/ironsworn/datasworn/moves.ts';
import { bundledFor } from '../../systems/ironsworn/in-play.ts';
import { loadRulebook } from '../../systems/ironsworn/load.ts';
import type { Rulebook } from '../../systems/ironsworn/rulebook.ts';
import { frontOf, REPLACED_SYSTEMS, type BundledGame } from '../../systems/ironsworn/usual.ts';
import { textOf } from '../../tables/read/fields.ts';
import { counted, listed } from '../../text/figures.ts';
import type { SourcePage } from '../describe.ts';
import type { PageMove } from '../plan.ts';
import { Carrying } from './carrying.ts';
import { carryCharacter, carryShared, lowerMomentum, type Character } from './characters.ts';
import { expansionsOf } from './expansions.ts';
import { playsetOf } from './playset.ts';
import { wordsOf, type VaultRecord } from './record.ts';
import { clockMarks, isComplete, progressTrackMarks } from './tracks.ts';

export interface Vault {
  readonly records: readonly VaultRecord[];
  /** Its JSON files that say that they are Datasworn. */
  readonly datasworn: readonly GameFile[];
  readonly sources: readonly SourcePage[];
  readonly moves: readonly PageMove[];
  /** Points the links in some words of a page at where their pages have gone. */
  relink(source: string, words: string): string;
  stamp(): string;
}

export interface CarriedOver {
  /** What the campaign's own page calls it. It may be empty. */
  readonly name: string;
  /** Puts the game in play on the page of the world. */
  asFront(text: string): string;
  /** For the foot of the last entry. Empty if the vault has no state. */
  readonly foot: string;
  /** The vault's files that go in `games/`. */
  readonly games: readonly string[];
  readonly notes: readonly string[];
}

const ABOVE_THE_MARKS = '%%Carried over from Iron Vault%%';

export async function carryOver(vault: Vault): Promise<CarriedOver> {
  const others = otherCampaigns(vault);
  const isOwn = ({ path }: { path: string }): boolean => !others.some((folder) => isIn(path, folder));
  const records = vault.records.filter(isOwn);
  const { game, lacking } = playsetOf(records);
  const expansions = expansionsOf(await rulebookOf(game, []), vault.datasworn.filter(isOwn));
  const files = [...expansions.taken.values()];
  const rulebook = await rulebookOf(game, files);
  const carrying = new Carrying(rulebook);
  const { marks, notes } = carrying;
  for (const { path, fault } of records) if (fault) notes.push(`${path} is not carried over. ${fault}`);
  const readable = records.filter(({ fault }) => !fault);

  const characters = charactersOf(carrying, vault, readable);
  for (const character of characters) carryCharacter(carrying, character);
  carryShared(carrying, characters);
  for (const character of characters) lowerMomentum(carrying, character);
  const [tracks, clocks] = carryTracks(carrying, vault, readable, characters);

  const counts = Object.entries({ character: characters.length, 'progress track': tracks, clock: clocks });
  const carried = listed(counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])));
  const lines = marks.map((mark) => printMark({ ...mark, stamp: vault.stamp() }));
  return {
    name: wordsOf(records.find(({ kind }) => kind === 'campaign')?.fields.name),
    asFront: (text) => withGame(text, game),
    foot: lines.length > 0 ? `${[ABOVE_THE_MARKS, ...lines].join('\n\n')}\n` : '',
    games: files.map(({ path }) => path),
    notes: [
      `This is ${rulebook.name}, from Iron Vault.${carried && ` The last entry gains the marks of ${carried}.`}`,
      ...others.map(
        (folder) => `The sheets and tracks in ${folder} are another campaign’s. Import that folder by itself.`,
      ),
      ...expansions.notes,
      ...lacking
        .filter((id) => !expansions.taken.has(id))
        .map((id) => `${nameOfKey(id)} does not come with Sortes. Add its Datasworn file from the File menu.`),
      ...notes,
    ],
  };
}

async function rulebookOf(game: BundledGame, files: readonly GameFile[]): Promise<Rulebook> {
  const { rulebook } = await loadRulebook(bundledFor([game]), files);
  if (!rulebook) throw new Error(`This copy of Sortes lacks the game ${game}.`);
  return rulebook;
}

function withGame(text: string, game: BundledGame): string {
  const settings: [string[], unknown][] = [
    [['game'], game],
    [['oracle', 'move'], frontOf(game).oracle.move],
    ...REPLACED_SYSTEMS.map((name): [string[], unknown] => [[switchSettings.key, name], false]),
  ];
  return settings.reduce((front, [keys, value]) => withFrontMatter(front, keys, value), text);
}

const isIn = (path: string, folder: string): boolean => path.startsWith(`${folder}/`);

/** A vault can hold several campaigns, each in the folder of its page. The one whose page becomes the world's is taken. */
function otherCampaigns({ records, moves }: Vault): string[] {
  const campaigns = records.filter(({ kind }) => kind === 'campaign').map(({ path }) => path);
  const front = moves.find(({ kind }) => kind === 'front')?.source;
  const taken = campaigns.find((path) => path === front) ?? campaigns[0] ?? '';
  return [...new Set(campaigns.map(folderOf))].filter((folder) => folder && !isIn(taken, folder));
}

function charactersOf({ notes }: Carrying, { sources, moves }: Vault, records: readonly VaultRecord[]): Character[] {
  const sourceAt = new Map(sources.map((source) => [source.path, source]));
  const namings = new Map(
    moves.map(({ source, path, keepsName }) => {
      const { title = null, aliases = [] } = sourceAt.get(source) ?? {};
      return [path, { title: keepsName ?? title, aliases }];
    }),
  );
  const directory = new Directory(namings.keys(), (path) => namings.get(path));
  const pathOf = new Map(moves.map(({ source, path }) => [source, path]));
  return records.flatMap((record) => {
    if (record.kind !== 'character') return [];
    const page = directory.at(pathOf.get(record.path) ?? '');
    if (!page || !isOwner(page)) {
      notes.push(`The sheet in ${record.path} is not carried over, as the page becomes no character.`);
      return [];
    }
    const isPlain = directory.owners(page.link).length === 1;
    return { ...record, owner: isPlain ? page : { ...page, link: linkTo(withoutMd(page.path), page.name) } };
  });
}

const stemOf = (path: string): string => withoutMd(fileName(path));

/** A track's own character, or the only one. YAML reads a link with no quotes as a list in a list. */
function holderOf({ fields }: VaultRecord, characters: readonly Character[]): Owner | undefined {
  const [link] = [fields.character].flat(2);
  const name = stemOf(readLink(textOf(link).replace(/^\[\[|\]\]$/g, '')).target);
  const fits = (each: Character): boolean =>
    [stemOf(each.path), textOf(each.fields.name)].some((own) => sameName(own, name));
  return ((name && characters.find(fits)) || (characters.length === 1 ? characters[0] : undefined))?.owner;
}

/** What is finished comes first, and gives way where two share a name. Returns how many tracks and clocks were carried. */
function carryTracks(
  carrying: Carrying,
  vault: Vault,
  records: readonly VaultRecord[],
  characters: readonly Character[],
): [tracks: number, clocks: number] {
  const carryAll = (kind: 'progress' | 'clock'): number => {
    const taken = new Map<string, number>();
    const free = (name: string): string => {
      const count = (taken.get(nameKey(name)) ?? 0) + 1;
      taken.set(nameKey(name), count);
      return count === 1 ? name : free(`${name} ${count}`);
    };
    const carry = (record: VaultRecord): Mark[][] => {
      const name = free(vault.relink(record.path, wordsOf(record.fields.name)) || stemOf(record.path));
      const marks = carrying.attempt(record.path, () =>
        kind === 'clock'
          ? clockMarks(record, name)
          : progressTrackMarks(record, name, () => holderOf(record, characters)),
      );
      return marks ? [marks] : [];
    };
    const all = records.filter((record) => record.kind === kind);
    const open = all.filter((record) => !isComplete(record)).flatMap(carry);
    const carried = [...all.filter(isComplete).flatMap(carry), ...open];
    for (const marks of carried) carrying.marks.push(...marks);
    return carried.length;
  };
  return [carryAll('progress'), carryAll('clock')];
}
