import { expect, test } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';

const CAMPAIGN = {
  'characters/Ilse.md': '',
  'notes/Marda.md': '---\nkind: person\naliases: [the widow]\n---\nShe keeps the ferry.',
  'notes/Harrow.md': '',
  'journal/001 Dusk.md': 'Ilse pays Marda.\n\nHarrow sleeps.\n\n> **Thread:** Repay Marda',
  'journal/002 Reeds.md':
    'Nobody comes.\n\nThe widow waves to Ilse.\n\n> **Clock:** [[Marda]]: Patience (now 1 of 4) → **+1**',
  'journal/003 Night.md': 'Rain. ',
};

const card = () => document.querySelector('[role=tooltip]')?.textContent.replace(/\s+/g, ' ');
const rest = () => document.querySelector<HTMLElement>('.rest-of-name')?.dataset.rest;

test('a note’s page tells when it was seen, with whom, what is open, and each line', async () => {
  const rig = await openRig(CAMPAIGN);
  await rig.core.journal.open('notes/Marda.md');
  await expect
    .poll(() => rig.read('Seen'))
    .toMatch(
      /First seen ?Dusk Entry 1 ?Last seen ?Reeds Entry 2 ?Seen with ?Ilse ?Still open ?Repay Marda ?Patience 1 of 4/,
    );
  await expect
    .poll(() => rig.read('In the journal'))
    .toMatch(/Dusk.*Ilse pays Marda\..*Repay Marda.*Reeds.*The widow waves/);
  rig.click(/^The widow waves/);
  await expect.poll(() => rig.text).toContain('waves to Ilse.‸');
});

test('what is known follows typing, a new alias and opting out', async () => {
  const rig = await openRig(CAMPAIGN);
  const { index, ledger, mentions, store } = rig.core;
  const about = () => mentions.pagesAbout(ledger.directory.find('Harrow')!).map(({ name }) => name);
  await expect.poll(about).toEqual(['Dusk']);
  rig.type('On to Harrow.');
  await index.settle();
  expect(about()).toEqual(['Dusk', 'Night']);
  const note = await store.load('notes/Harrow.md');
  note.setFrontMatter(['aliases'], ['the ferry']);
  await expect.poll(about).toEqual(['Marda', 'Dusk', 'Night']);
  note.setFrontMatter(['mentions'], false);
  await expect.poll(about).toEqual([]);
});

test('one key tells who a name is, and another opens their page', async () => {
  const rig = await openRig(CAMPAIGN);
  rig.type('Marda again');
  rig.press('Mod-p');
  await expect
    .poll(card)
    .toMatch(/Marda Person.*keeps the ferry.*Repay Marda · Patience \(1 of 4\).*Last seen Reeds.*The widow waves/);
  rig.moveTo('Mar');
  rig.press('Alt-Enter');
  expect(card()).toBeUndefined();
  await expect.poll(() => rig.core.journal.path).toBe('notes/Marda.md');
});

test('Tab finishes a name, and no other key does', async () => {
  const rig = await openRig(CAMPAIGN);
  rig.type('Mar');
  expect(rest()).toBe('da');
  rig.type('\nHar vest Har');
  rig.press('Tab');
  rig.type(' `Mar');
  expect([rig.text, rest()]).toEqual([expect.stringMatching(/^Rain\. Mar\n+Har vest Harrow `Mar‸$/), undefined]);
});

test('the recap and the story so far count names with no brackets', async () => {
  const rig = await openRig({ ...CAMPAIGN, 'journal/003 Night.md': 'The widow has gone to Harrow.' });
  if (!document.querySelector('[aria-label=Previously]')) rig.core.commands.run('recap.show');
  await expect.poll(() => rig.read('Who and where')).toMatch(/^Marda ?Harrow$/);
  await rig.core.journal.open('notes/Harrow.md');
  await expect.poll(() => rig.read('Seen')).toContain('Its story');
  rig.click('Its story');
  await expect
    .poll(() => [...document.querySelectorAll('article')].map((each) => each.ariaLabel))
    .toEqual(['Dusk', 'Night']);
});
