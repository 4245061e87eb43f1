import { expect, test, vi } from 'vitest';
import { showMark } from '#shared/game/marks.ts';
import { markOn } from '#shared/testing/campaigns.ts';
import { openRig } from '../../core/testing/rig.ts';

const BUTTONS = 'Answer the question';

test('an open question is offered tables, and the mark keeps it through a reroll', async () => {
  const rig = await openRig({ 'tables/Wants.md': '- Bread\n- Revenge\n', 'journal/001 Night.md': '' });
  rig.dice(1, 2, 1);
  rig.core.commands.run('table.roll', 'Wants');
  await vi.waitFor(() => expect(rig.text).toContain('**Bread**'), 10_000);
  rig.type('He bows. What does the monk (Odo) want?');
  await vi.waitFor(() => expect(rig.read(BUTTONS)).toMatch(/^Inspire.*Wants.*A table….*Sparks….*Yes or no…/));
  expect(() => rig.part('Ask the oracle')).toThrow();

  rig.click('Wants', BUTTONS);
  const line = '> **Table:** What does the monk \\(Odo\\) want? (table: Wants, d2: 2) → **Revenge**';
  expect(rig.text).toContain(`He bows.\n\n${line}\n\n‸`);
  expect(showMark(markOn(line))).toMatchObject({ lead: 'What does the monk (Odo) want?', subject: 'Wants' });
  rig.press('Mod-m');
  await rig.choose('Reroll');
  expect(rig.text).toContain('want? (table: Wants, d2: 1) → **Bread**');

  rig.type('Why?');
  rig.press('Mod-.');
  expect(rig.text).toMatch(/Bread\*\*\n\n> \*\*Table:\*\* Why\? \(table: Inspire/);
  rig.type('Is he alone?');
  rig.press('Mod-.');
  expect(rig.text).toMatch(/Is he alone\?\n\n> \*\*Table:\*\* Inspire/);
});

test('a table that is named with a question still reads as a table', () => {
  expect(markOn('> **Table:** What now? (Names, d4: 1) → **Odo**')).toMatchObject({
    throws: [{ table: 'What now?' }, { table: 'Names' }],
  });
});
