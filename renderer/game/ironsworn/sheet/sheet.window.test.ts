import { expect, test, vi } from 'vitest';
import { openRig } from '../../../core/testing/rig.ts';
// Compiled now, and not while the first test waits for it.
import '../playing.svelte.ts';

/** A Starforged campaign of Ash, after these marks. */
async function play(...lines: string[]) {
  const rig = await openRig({
    'campaign.md': '---\nsortes: 1\ngame: starforged\n---\n',
    'characters/Ash.md': lines.map((line) => line.replace(/^([\w ]+:)/, '> **$1**')).join('\n\n'),
    'journal/001 Adrift.md': '',
  });
  await vi.waitFor(() => rig.part('Meters'), 15_000);
  const written = () => (rig.text.match(/(?<=^> ).*/gm) ?? []).map((line) => line.replace(/\*\*|\[\[Ash\]\]: |‸/g, ''));
  return { rig, written };
}

test('clicks on a vow’s boxes write one mark, and its menu raises its rank and rolls it', async () => {
  const { rig, written } = await play('Thread: Find the relay (dangerous vow)', 'Thread: Get home (epic vow)');
  for (const name of [
    /^Mark progress on Find/,
    /^Mark progress on Find/,
    /^Mark progress on Find/,
    /^Clear progress on Find/,
  ])
    rig.click(name);
  rig.click('Find the relay');
  await rig.choose('Raise to Formidable');
  expect(written()).toEqual([
    'Progress: Find the relay (now 4 of 10) → +16 ticks',
    'Thread: Find the relay (formidable vow)',
  ]);

  rig.click('Progress roll on Find the relay');
  await vi.waitFor(() => rig.part('Fulfill Your Vow'), 15_000);
  rig.dice(3, 4);
  rig.press('Enter');
  await vi.waitFor(() => expect(written().at(-1)).toMatch(/Fulfill Your Vow.*Find the relay.*Weak hit/));
});

test('an impact brings momentum down with its top, and supply and being unprepared are the party’s', async () => {
  const { rig, written } = await play('Track: Momentum → **+10**');
  rig.click('Wounded');
  rig.click('Unprepared');
  expect(rig.read('Momentum')).toContain('8 of 8');
  rig.click('Reset momentum to 0');
  rig.click('One less Supply');
  rig.click('One more Supply');
  expect(rig.notices).toEqual(['The world’s Supply cannot rise until Unprepared is cleared.']);
  expect(written()).toEqual([
    'Condition: Wounded',
    'Track: Momentum (now 9) → −1',
    'Condition: Unprepared',
    'Track: Momentum (now 8) → −1',
    'Track: Momentum (now 0) → −8',
    'Track: Supply (now 5, starting value) → +5',
    'Track: Supply (now 4) → −1',
  ]);
  expect(rig.text).toContain('**Condition:** Unprepared');
  expect(() => rig.part('The world', 'section')).toThrow();
});

test('a legacy earns the experience that buys and upgrades an asset, which is then hurt and discarded', async () => {
  const { rig, written } = await play('Progress: Quests legacy → **+11 ticks**', 'Track: Experience → **+4**');
  rig.click(/^Mark progress on Quests/);
  rig.core.commands.run('ironsworn.asset');
  await vi.waitFor(() => rig.part('New asset for Ash'));
  rig.type('glowc');
  rig.fill('Name', 'Ember, the small');
  rig.press('Enter');
  rig.click(/^Glowcat/);
  rig.click('Glowcat, ability 3');
  await rig.choose('Spend 2 experience');
  rig.click('One less Glowcat health');
  expect(rig.core.ledger.latest().assets.values().next().value).toMatchObject({
    abilities: [1, 3],
    options: { name: 'Ember, the small' },
  });
  expect(written().filter((line) => line.includes('Experience'))).toEqual(
    ['(now 6) → +2', '(now 3) → −3', '(now 1) → −2'].map((change) => `Track: Experience ${change}`),
  );
  expect(rig.read('Glowcat')).toContain('2 of 3');

  rig.click('Discard Glowcat');
  expect(rig.core.ledger.latest().assets.size).toBe(0);
  expect(rig.core.ledger.problems()).toEqual([]);
});

test('upgrades, impacts and discards need no mouse', async () => {
  const { rig, written } = await play('Asset: Ace', 'Asset: Starship');
  for (const [command, words] of [
    ['upgrade', 'star'],
    ['impact', 'shak'],
    ['discard', 'ace'],
  ]) {
    rig.core.commands.run(`ironsworn.${command}`);
    await vi.waitFor(() => rig.part('Choices'));
    rig.type(`${words}\n`);
  }
  expect(written()).toEqual(['Asset: Starship (abilities 1 and 2)', 'Condition: Shaken', 'Asset ends: Ace']);
});

test('what waits for the next move is on the sheet until it is unticked', async () => {
  const { rig, written } = await play('Fact: In a bad spot');
  rig.part('For the next move').querySelector('button')!.click();
  expect(written()).toEqual(['Condition ends: In a bad spot']);
});

test('the four meters stand together, whatever else is on the sheet', async () => {
  const { rig } = await play('Sheet: Callsign → Wren');
  expect(rig.read('Meters')).toMatch(/Health.*Spirit.*Supply.*Momentum/s);
});

test('a slash reaches the meters and tick boxes of the assets that are held, and no others', async () => {
  const { rig, written } = await play('Asset: Starship', 'Asset: Sprite');
  rig.type('/sprite -1\n/integrity -2\n/starship battered\n/he -1\n/glowcat -1\n');
  expect(written().filter((line) => !line.includes('starting value'))).toEqual([
    'Track: Sprite health (now 1) → −1',
    'Track: Starship integrity (now 3) → −2',
    'Condition: Starship battered',
    'Track: Health (now 4) → −1',
  ]);
  expect(rig.notices).toEqual([expect.stringContaining('“glowcat -1” names nothing')]);
});

test('what the party shares is changed once, whoever is named', async () => {
  const { rig } = await play();
  rig.type('/supply ash -1\n/supply all -2\n/unprepared ash\n');
  expect(rig.text).toMatch(/Track:\*\* Supply \(now 4\).*Track:\*\* Supply \(now 2\).*Condition:\*\* Unprepared/s);
  expect(rig.notices).toEqual([]);
});

test('a tick box on an ally’s asset is ticked for the ally', async () => {
  const { rig } = await play();
  await rig.core.arranger.create('character', 'Bo', '> **Asset:** Starship\n');
  await rig.core.journal.open('journal/001 Adrift.md');
  rig.type('/starship battered\n');
  expect(rig.text).toContain('**Condition:** [[Bo]]: Starship battered');
});
