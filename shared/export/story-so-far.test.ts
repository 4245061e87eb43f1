import { expect, test } from 'vitest';
import { exported } from './testing/exported.ts';

const PAGES = {
  'campaign.md': '---\nsortes: 1\ncalendar: earth\n---\n',
  'notes/Duke Orrin.md': '---\naliases: [The stranger]\n---\n',
  'journal/001 Toll.md': '> **Date:** 3 May 1923\n\n> **Thread:** Pay the toll\n\nRain.',
  'journal/002 Reeds.md': `---
summary: "*They* meet [[Duke Orrin]]. %%He lies.%%"
---
[[Duke Orrin|The stranger]] waits.

## Hook: The bell

> **Scene:** Who rang it?

> **Scene ends:** Nobody

> **Time passes:** 2 days

%%
> **Fact:** He is the murderer
%%

> **Note to self:** Ask about the knife

> **Fact:** The fen floods
`,
  'journal/003 Later.md': '> **Fact:** The town burns\n',
};

test('the story so far tells the exported entries, and nothing that is private or still to come', async () => {
  const range = { first: 'journal/002 Reeds.md', last: 'journal/002 Reeds.md' };
  const text = await exported(PAGES, { ...range, storySoFar: true, appendix: false, contents: false });
  expect(text.slice(text.indexOf('## The story so far'), text.lastIndexOf('## Reeds')).trim().split('\n\n')).toEqual([
    '## The story so far',
    '### Reeds',
    '*3 to 5 May 1923* · \\*They\\* meet The stranger.',
    '- **Hook: The bell** · *Who rang it?* · Nobody\n- New Fact: The fen floods',
  ]);
});

test('it is left out unless it is asked for', async () => {
  expect(await exported(PAGES)).not.toMatch(/so far|They.. meet/);
});

test('it tells of the places that the party reaches, and not of each step', async () => {
  const steps = '> **Travel:** 0101 (marsh, on [[Fen]])\n\n> **Travel:** 0201 (at The ford, on [[Fen]])\n';
  const pages = { 'campaign.md': '', 'maps/Fen.md': '', 'journal/1 Reeds.md': steps };
  const text = await exported(pages, { storySoFar: true, maps: false });
  expect(text.match(/^- Travel.*/gm)).toEqual(['- Travel to The ford']);
});
