import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Ledger } from '#shared/game/ledger.ts';
import { reportInWords } from '#shared/game/report.ts';
import { summarise } from '#shared/game/summary.ts';
import { KESTREL, page, track, VAULT } from '#shared/import/iron-vault/testing/vault.ts';
import { cardsOf } from '#shared/systems/ironsworn/cards.ts';
import { readCampaign } from '../storage/read.ts';
import { putDataswornInPlay } from './games.ts';
import { setUp } from './testing/folders.ts';

async function imported(files: Record<string, string | Uint8Array>, kinds = {}) {
  const { root, source, requests } = setUp(files);
  const outcome = await requests['import.run']({ source, parent: root, name: 'Drift', kinds });
  const campaign = readCampaign(join(root, 'Drift'));
  const ledger = new Ledger(campaign.paths.map((path) => [path, summarise(campaign.page(path)!)] as const));
  await putDataswornInPlay(campaign, ledger);
  expect(ledger.problems().filter(({ page }) => page.startsWith('journal/'))).toEqual([]);
  const text = (path: string) => campaign.page(path)!.text.replace(/ <!--.*?-->/g, '');
  const marks = ledger.directory.ofKind('entry').flatMap(({ path }) => text(path).match(/(?<=^> ).*/gm) ?? []);
  const lines = marks.map((line) => line.replaceAll('**', ''));
  const look = () => requests['import.look']({ source });
  return { campaign, ledger, text, lines, said: JSON.stringify(outcome), look };
}

test('a vault’s sheets, tracks and clocks become marks at the foot of its last entry', async () => {
  const { text, lines, look } = await imported(VAULT);
  expect(text('campaign.md')).toContain('game: starforged\noracle:\n  move: Ask the Oracle\n');
  expect(text('characters/Kestrel.md')).toBe(VAULT['Characters/Kestrel.md']);
  expect(text('journal/002 Session 2.md')).toContain(`${VAULT['Journals/Session 2.md']}\n\n%%Carried over`);
  expect(lines).toEqual([
    ...['Edge → 3', 'Heart → 2', 'Iron → 1', 'Shadow → 2', 'Wits → 1'].map((stat) => `Stat: [[Kestrel]]: ${stat}`),
    'Track: [[Kestrel]]: Health (now 0) → +0',
    'Track: [[Kestrel]]: Spirit (now 4) → +4',
    'Track: [[Kestrel]]: Momentum (now 7) → +7',
    'Condition: [[Kestrel]]: Wounded',
    'Progress: [[Kestrel]]: Quests legacy (now 2¼ of 10) → +9 ticks',
    'Progress: [[Kestrel]]: Bonds legacy (now 1 of 10) → +4 ticks',
    'Track: [[Kestrel]]: Experience (now 4) → +4',
    'Asset: [[Kestrel]]: Starship (abilities 1 and 3, name: Long Patience)',
    'Track: [[Kestrel]]: Starship integrity (now 3) → +3',
    'Condition: [[Kestrel]]: Starship battered',
    'Asset: [[Kestrel]]: Devotant (ability 1, linked stat: heart)',
    'Sheet: [[Kestrel]]: Callsign → Wren',
    'Track: Supply (now 3) → +3',
    'Thread: Raiders (formidable fight)',
    'Progress: Raiders (now 8 of 10) → +32 ticks',
    'Thread: Raiders → Resolved',
    'Thread: [[Kestrel]]: Relight the beacon (dangerous vow)',
    'Progress: [[Kestrel]]: Relight the beacon (now 6 of 10) → +24 ticks',
    'Clock: The storm breaks (now 2 of 6)',
  ]);
  expect(JSON.stringify(await look())).toContain('the marks of 1 character, 2 progress tracks and 1 clock.');
});

test('other case, quotes, a BOM and CRLF give the same state', async () => {
  const retyped = (text: string) =>
    `\uFEFF${text}`
      .replace(/^[a-z][\w-]*(?=:)/gm, (key) => key.toUpperCase().replaceAll('-', '_'))
      .replace(/: (\d+)$/gm, ': "$1"')
      .replaceAll('true', 'True')
      .replace('[incomplete]', '"#Incomplete, storm"')
      .replace('"[[Kestrel]]"', '[[Characters/Kestrel.md|Wren]]')
      .replaceAll('\n', '\r\n');
  const other = await imported(Object.fromEntries(Object.entries(VAULT).map(([path, text]) => [path, retyped(text)])));
  expect(reportInWords(other.ledger)).toBe(reportInWords((await imported(VAULT)).ledger));
});

test('what cannot be carried over is named, and the rest is carried', async () => {
  const more = `  - id: asset:sundered_isles/companion/monkey\n    abilities: [true, true]\n    controls: { health: 2 }
  - id: starforged/assets/path/devotant\ninitiative: false\nseasick: true`;
  const { lines, said } = await imported({
    ...VAULT,
    'The Drift.md': VAULT['The Drift.md'].replace('key: starforged', 'key: starforged__starsmith__si_assets'),
    'Characters/Kestrel.md': page(KESTREL.replace('spirit: 4', 'spirit: low') + more),
    'Progress/Odd.md': track('Odd', 'Vow', 'tricky', 4),
    'Progress/Torn.md': track('"Torn', 'Vow', 'epic', 4),
    'Clocks/Vague.md': page('iron-vault-kind: clock'),
    'Templates/Character.md': page('iron-vault-kind: character\nedge: <% edge %>'),
  });
  for (const words of [
    'Starsmith does not come with Sortes',
    'Sundered isles does not come with Sortes',
    'its spirit is “low”, and not a whole number from 0 to 5',
    'Monkey is on the sheet of Kestrel without its text',
    'it is a second Devotant',
    'has no place for seasick',
    'Progress/Odd.md is not carried over: its rank is “tricky”',
    'Progress/Torn.md is not carried over. The front matter cannot be read',
    'Clocks/Vague.md is not carried over: it does not say how many segments',
    '1 character, 2 progress tracks and 1 clock',
  ])
    expect(said).toContain(words);
  expect(lines).toContain('Condition: [[Kestrel]]: In a bad spot');
  expect(lines).toContain('Asset: [[Kestrel]]: Monkey (abilities 1 and 2)');
  expect(lines).toContain('Track: [[Kestrel]]: Monkey health (now 2) → +2');
});

test('allies share the lowest supply and keep their own vows, whatever else has their names', async () => {
  const { lines, said } = await imported({
    ...VAULT,
    'Characters/Oru.md': page('iron-vault-kind: character\nsupply: 0\nunprepared: ⬢\nedge: 1'),
    'People/Oru.md': 'Another Oru.',
    'Progress/Debt.md': track('Repay [[Session 1]] (soon)', 'Vow', 'epic', 0, 'character: "[[Oru]]"'),
    'Progress/Raiders again.md': track('Raiders', 'Scene Challenge', 'extreme', 99),
  });
  expect(said).toContain('The party has the lowest, 0');
  expect(lines).toEqual(
    expect.arrayContaining([
      'Track: Supply (now 0) → +0',
      'Condition: Unprepared',
      expect.stringMatching(
        /^Thread: \[\[characters\/Oru\|Oru\]\]: Repay \[\[001 Session 1\|Session 1\]\] .*soon.* \(epic vow\)$/,
      ),
      'Thread: Raiders (extreme scene challenge)',
      'Progress: Raiders (now 10 of 10) → +40 ticks',
      'Thread: Raiders 2 → Resolved',
    ]),
  );
});

test('with no campaign page the sheet tells the game, and with no entry one is made', async () => {
  const assets = 'assets:\n  - id: asset:classic/combat_talent/ironclad\n    controls: { equipped: geared_for_war }';
  const { text, lines } = await imported({
    'Sigra.md': page(`iron-vault-kind: character\nBonds_Progress: 5\nFailureTrack_Progress: 2\nxp_added: 2\n${assets}`),
  });
  expect(text('campaign.md')).toContain('game: ironsworn');
  expect(text('journal/001 Where things stand.md')).toMatch(/^%%Carried over/);
  expect(lines).toEqual([
    'Progress: [[Sigra]]: Bonds track (now 1¼ of 10) → +5 ticks',
    'Progress: [[Sigra]]: Failure track (now ½ of 10) → +2 ticks',
    'Track: [[Sigra]]: Experience (now 2) → +2',
    'Asset: [[Sigra]]: Ironclad (equipped: geared for war)',
  ]);
});

test('of several campaigns, the one whose page becomes the world’s is carried', async () => {
  const within = (folder: string) => Object.entries(VAULT).map(([path, text]) => [`${folder}/${path}`, text]);
  const files = Object.fromEntries([...within('One'), ...within('Two')]);
  files['Two/Clocks/Storm.md'] = files['Two/Clocks/Storm.md'].replace('progress: 2', 'progress: 5');
  const { lines, said } = await imported(files, { 'Two/The Drift.md': 'front' });
  expect(said).toContain('The sheets and tracks in One are another campaign’s');
  expect(lines.filter((line) => line.startsWith('Clock'))).toEqual(['Clock: The storm breaks (now 5 of 6)']);
});

test('a last entry that is not text is left alone, and the marks follow it', async () => {
  const { root, source, requests } = setUp({ ...VAULT, 'Journals/Session 2.md': Buffer.from('caf\xe9', 'latin1') });
  await requests['import.run']({ source, parent: root, name: 'Drift', kinds: {} });
  expect(readCampaign(join(root, 'Drift')).page('journal/003 Where things stand.md')?.text).toContain('Relight');
});

test('people who are filed beside the characters, and have no sheet, become notes', async () => {
  const { ledger } = await imported({ ...VAULT, 'Characters/Old Maren.md': 'She keeps the dock.' });
  expect(ledger.directory.ofKind('character').map(({ name }) => name)).toEqual(['Kestrel']);
  expect(ledger.directory.ofKind('note').map(({ name }) => name)).toContain('Old Maren');
});

test('a report gives an asset’s meter once it has changed', async () => {
  const report = reportInWords((await imported(VAULT)).ledger);
  expect(report).toContain('Starship integrity: 3 of 5');
  expect(report).not.toMatch(/Sidekick|reset/i);
});

const expansion = (_id: string, ruleset: string): string => {
  const controls = { knots: { label: 'Knots left', field_type: 'condition_meter', max: 4, value: 4 } };
  const hook = { _id: `asset:${_id}/path/hook_line`, name: 'Hook & Line', abilities: [{ text: 'Reel in.' }], controls };
  const assets = { path: { contents: { hook } } };
  return JSON.stringify({ _id, title: 'Deep Water', type: 'expansion', ruleset, datasworn_version: '0.1.0', assets });
};
const ANGLER = {
  ...VAULT,
  'The Drift.md': VAULT['The Drift.md'].replace('key: starforged', 'lines: ["*:starforged/**", "*:deep/**"]'),
  'Characters/Kestrel.md': page(`${KESTREL}  - { id: asset:deep/path/hook_line, controls: { knots: 1 } }`),
};

test('the vault’s own Datasworn expansions of its game come into play, and other JSON is only kept', async () => {
  const { campaign, lines, said } = await imported({
    ...ANGLER,
    'Homebrew/deep.JSON': `\uFEFF${expansion('deep', 'starforged')}`,
    'Homebrew/old/deep.json': expansion('deep', 'starforged'),
    'Homebrew/north.json': expansion('north', 'classic'),
    'Homebrew/torn.json': expansion('torn', 'starforged').slice(0, -1),
    'Homebrew/card.json': '{ "name": "A card to print" }',
  });
  expect(campaign.gameFiles().map(({ path }) => path)).toEqual(['games/deep.JSON']);
  expect(lines).toContain('Asset: [[Kestrel]]: Hook & Line');
  expect(lines).toContain('Track: [[Kestrel]]: Hook & Line knots left (now 1) → +1');
  expect(said).toContain('Deep Water is in play, from Homebrew/deep.JSON.');
  expect(said).toContain('Homebrew/old/deep.json is not carried over: it is the same package as Homebrew/deep.JSON.');
  expect(said).toContain('Homebrew/north.json is not carried over: it is no expansion of Starforged.');
  expect(said).toContain('Homebrew/torn.json is not carried over. This is not valid JSON');
  expect(said).not.toMatch(/does not come with Sortes|without its text|card\.json/);
});

test('an asset that was named from its id gains its text when its file is added later', async () => {
  const { campaign, ledger, lines } = await imported(ANGLER);
  expect(lines).toContain('Asset: [[Kestrel]]: Hook Line');
  const gameFiles = () => [{ path: 'games/deep.json', text: expansion('deep', 'starforged') }];
  await putDataswornInPlay({ ...campaign, gameFiles }, ledger);
  const play = { games: ledger.games, state: ledger.latest() };
  expect(cardsOf(play, ledger.directory.owners('Kestrel')[0]!).at(-1)?.asset?.name).toBe('Hook & Line');
});

test('the campaign is offered the name that Iron Vault gave it, or else its folder’s', async () => {
  const named = { ...VAULT, 'The Drift.md': VAULT['The Drift.md'].replace('---', '---\nname: Far Beacons') };
  expect(JSON.stringify(await (await imported(named)).look())).toContain('"kind":"folder","name":"Far Beacons"');
  expect(JSON.stringify(await (await imported(VAULT)).look())).toContain('"kind":"folder","name":"source"');
});

test('momentum above what the impacts allow comes down to its top, and the import says so', async () => {
  const sheet = `${KESTREL.replace('momentum: 7', 'momentum: 10')}unprepared: true\n`;
  const { lines, look } = await imported({ ...VAULT, 'Characters/Kestrel.md': page(sheet) });
  expect(lines).toContain('Track: [[Kestrel]]: Momentum (now 8) → +8');
  expect(JSON.stringify(await look())).toContain('The momentum of Kestrel comes down to 8');
});
