import { expect, test } from 'vitest';
import { factMark } from '#shared/systems/facts/stated.ts';
import { openRig } from './testing/rig.ts';
import { marksField } from './text/marks-field.ts';

const NIGHT = 'journal/001 Night.md';
const MILL = 'notes/Mill.md';

const fact = (name) => factMark(null, name, 1, 'Fact');
const marksOn = (rig) =>
  rig.core.journal.view.state.field(marksField).marks.map((found) => ({ ...found, page: NIGHT }));

test('one call is one step to undo, stamps each mark apart, and is read out', async () => {
  const rig = await openRig({ [NIGHT]: '' });
  rig.type('Dusk.');
  rig.core.pen.write([fact('Rain'), fact('Fog')]);
  expect(await rig.saved()).toMatch(/^Dusk\.\n\n> \*\*Fact:\*\* Rain <!-- .+ -->\n\n> \*\*Fact:\*\* Fog <!-- .+ -->\n/);
  expect(new Set(marksOn(rig).map(({ mark }) => mark.stamp)).size).toBe(2);
  expect(rig.core.stage.announcement.text).toMatch(/Rain.*Fog/);
  rig.press('Mod-z');
  expect(await rig.saved()).toBe('Dusk.');
});

test('a mark is found again after the page has changed, keeps its stamp, and is refused once it has gone', async () => {
  const rig = await openRig({ [NIGHT]: 'Dusk.' });
  const { pen } = rig.core;
  pen.write([fact('Rain')]);
  const [rain] = marksOn(rig);
  rig.moveTo('Dusk.');
  rig.type('\nLater.');
  pen.replace([rain, [fact('Hail')]]);
  const [hail, ...others] = marksOn(rig);
  expect([hail.mark.name, hail.mark.stamp, others]).toEqual(['Hail', rain.mark.stamp, []]);

  expect(() => pen.replace([rain, []])).toThrow('That mark has changed or gone since.');
  pen.replace([hail, []]);
  expect(await rig.saved()).toMatch(/^Dusk\.\s+Later\.\s*$/);
});

test('a mark that is replaced keeps the block id that other pages link to', async () => {
  const rig = await openRig({ [NIGHT]: '> **Fact:** Rain ^a1b2c3\n' });
  rig.core.pen.replace([marksOn(rig)[0], [fact('Hail'), fact('Frost')]]);
  expect(await rig.saved()).toMatch(
    /^> \*\*Fact:\*\* Hail <!-- .+ --> \^a1b2c3\n\n> \*\*Fact:\*\* Frost <!-- .+ -->\n$/,
  );
});

test('from a note a change goes to the journal, which gets its first entry, while set-up stays on the note', async () => {
  const rig = await openRig({ [MILL]: 'Old.' });
  const { journal, ledger, pen } = rig.core;
  await journal.open(MILL);
  pen.record([fact('Rain')]);
  await expect.poll(() => rig.notices, { timeout: 30_000 }).toEqual([expect.stringMatching(/^Written at the end of/)]);
  expect(await rig.saved(ledger.latestEntry.path)).toContain('> **Fact:** Rain');
  expect([journal.path, await rig.saved(MILL)]).toEqual([MILL, 'Old.']);

  await pen.append(MILL, [fact('Burnt')]);
  expect(await rig.saved(MILL)).toMatch(/^Old\.\n\n> \*\*Fact:\*\* Burnt/);
});

test('a window that may only look writes nothing', async () => {
  const rig = await openRig({ [NIGHT]: 'Dusk.' });
  rig.core.store.readOnly = true;
  expect(() => rig.core.pen.write([fact('Rain')])).toThrow('can look at the campaign but not change it');
  expect(await rig.saved()).toBe('Dusk.');
});
