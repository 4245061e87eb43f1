import { setImmediate as settled } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { openRig } from '../../../core/testing/rig.ts';

async function settingUp(game: RegExp) {
  const rig = await openRig({ 'journal/001 The beginning.md': '' });
  const reach = (control: string | RegExp) => vi.waitFor(() => rig.control(control), 15_000);
  const onTo = async (control: string | RegExp) => {
    rig.click('Next');
    await reach(control);
    await settled();
  };
  const finish = async (button: string) => {
    rig.click(button);
    await vi.waitFor(() => expect(rig.core.stage.openDialog).toBeNull(), 15_000);
    expect(rig.core.ledger.problems()).toEqual([]);
  };
  const saved = async (path: string) => (await rig.saved(path)).replace(/ <!--.*?-->|\*\*|\[\[Sigra\]\]: /g, '');
  rig.core.commands.run('campaign.setUp');
  await reach(game);
  rig.click(game);
  return { rig, onTo, finish, saved };
}

test('Ironsworn takes the player’s own truths, a stat array, a companion’s ability, bonds and a vow', async () => {
  const { rig, onTo, finish, saved } = await settingUp(/^Ironsworn/);
  await onTo('Beasts');
  rig.fill('Beasts', 'Wyverns rule the peaks.');
  await onTo('Name');
  rig.fill('Name', 'Sigra');
  await onTo(/^Grim/);
  rig.click('3', 'Wits');
  rig.click(/^Grim/);
  await onTo('Asset');
  rig.fill('Asset', 'hound');
  rig.click('Hound, ability 2');
  rig.click('Hound, ability 1');
  await onTo(/swear/);
  rig.fill('What did Sigra swear, long before the story opens?', 'Avenge Stonewall');
  rig.fill('With whom does Sigra share a bond?', 'Kynan\n\nStonewall');
  await finish('Skip');

  expect(await saved('campaign.md')).toMatch(/game: ironsworn\n.*> Fact: Wyverns rule the peaks\n/s);
  expect((await saved('characters/Sigra.md')).match(/(?<=^> ).*/gm)).toEqual([
    ...['Edge → 1', 'Heart → 2', 'Iron → 1', 'Shadow → 0', 'Wits → 3'].map((stat) => `Stat: ${stat}`),
    'Asset: Hound (ability 2)',
    'Fact: Bond with Kynan',
    'Fact: Bond with Stonewall',
    'Progress: Bonds track (now ½ of 10) → +2 ticks',
    'Thread: Avenge Stonewall (extreme vow)',
  ]);
});

test('Starforged’s truths are chosen, written or rolled, and each is a Fact', async () => {
  const { rig, onTo, finish, saved } = await settingUp(/^Starforged/);
  await onTo('Roll them all');
  rig.dice(70, 1);
  rig.click('Roll');
  rig.click('Exodus');
  rig.fill('Exodus, in your own words', 'We were always here');
  rig.click('Roll the rest');

  // That button can no longer have the keyboard, and the key must still be the dialog's alone.
  (document.activeElement as HTMLElement).blur();
  rig.press('Mod-Enter');
  await vi.waitFor(() => rig.control('Name'));
  await settled();
  expect(rig.core.stage.openForm).toBeNull();
  await finish('Skip');

  const world = await saved('campaign.md');
  const facts = world.match(/(?<=^> Fact: ).*/gm)!;
  expect(facts.slice(0, 2)).toEqual(['We escaped the ravages of a catastrophic war', 'We were always here']);
  expect(facts).toHaveLength(14);
  expect(world).toMatch(/## Cataclysm\n.*set upon by:\n\nArtificial intelligence\n\n%%Quest starter: /s);
  expect(world).not.toMatch(/\]\(|\{\{|## Exodus/);
});

test('real dice settle a truth, and one that is left open asks no question', async () => {
  const { rig, onTo, finish, saved } = await settingUp(/^Starforged/);
  rig.click(/^I roll real dice/);
  await onTo('Real dice');
  rig.fill('Real dice', '70 1');
  rig.click('Roll');
  expect(rig.control('Which?')).toHaveProperty('value', 'Artificial intelligence');
  rig.fill('Real dice', '70');
  rig.click('Roll');
  await finish('Skip');
  const world = await saved('campaign.md');
  expect(world).toContain('> Fact: We escaped the ravages of a catastrophic war');
  expect(world).not.toContain('set upon by');
});
