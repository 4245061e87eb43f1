import { expect, test } from 'vitest';
import { openRig } from '../../core/testing/rig.ts';
import { embeddedText } from './embedded-text.ts';

const MILL = `---
owner: SECRET
---
An *old* mill. %%SECRET%% See [[#Cellar]].

%%
## Attic
SECRET
%%

## Cellar
Damp. \`iv-ooc:SECRET\` <!-- SECRET -->

### Well
- Deep ^well
- Cold

| d2 | Find |
|---|---|
| 1 | Eel |

^finds

## Roof
> **Fact:** Leaks <!-- 2027-01-02T20:14:05.120Z -->
`;

test.each([
  ['#cellar#Well', '### Well\n- Deep\n- Cold\n\n| d2 | Find |\n|---|---|\n| 1 | Eel |'],
  ['#^well', '- Deep'],
  ['#^finds', '| d2 | Find |\n|---|---|\n| 1 | Eel |'],
  ['#Attic', undefined],
])('the part %s of a note is cut out', (anchor, part) => {
  expect(embeddedText(MILL, 'notes/Mill.md', anchor)).toBe(part);
});

test('a note is shown with nothing private, and its links to itself still lead there', () => {
  const shown = embeddedText(MILL, 'notes/Mill.md', '');
  expect(shown).not.toContain('SECRET');
  expect(shown).toContain('An *old* mill. See [[notes/Mill#Cellar|Cellar]].');
});

const embeds = () => [...document.querySelectorAll('.md-embed')].map((each) => each.textContent);

test('a note is drawn in place, follows its page, and counts once', async () => {
  const rig = await openRig({
    'journal/001 Night.md': '![[Mill#Roof]]\n\n![[Mill#Gate]] ![[Nobody]] ![[Night]]\n\n',
    'notes/Mill.md': MILL,
  });
  await expect.poll(embeds).toEqual([expect.stringMatching(/^Roof.*New Fact: Leaks$/), 'This page has no “Gate”.']);
  expect(rig.core.ledger.counted()).toHaveLength(1);
  rig.write('notes/Mill.md', '## Gate\n**Shut**');
  await expect.poll(() => embeds()[1], { timeout: 30_000 }).toBe('GateShut');
});

test('notes that show each other come to an end', async () => {
  await openRig({
    'journal/001 Night.md': '![[A]]\n\n',
    'notes/A.md': 'One ![[A]] ![[B]]',
    'notes/B.md': 'Two ![[A]] ![[C]]',
    'notes/C.md': 'Three',
  });
  await expect.poll(embeds).toEqual(['One A BTwo A C', 'Two A C']);
});
