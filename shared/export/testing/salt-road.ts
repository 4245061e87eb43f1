const stamp = (second: number) => `<!-- 2027-01-02T20:14:${String(second).padStart(2, '0')}.120Z -->`;

/** A PNG of one pixel. */
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mM8w8DwHwAEOQHNmnaaOAAAAABJRU5ErkJggg==',
  'base64',
);

/** A short campaign with some of everything that an export meets. Every private word is SECRET. */
export const SALT_ROAD = {
  'campaign.md': `---
sortes: 1
title: The Salt Road
author: A. Player
---

Salt is money on this coast. %%SECRET: the Guild is broke%%

> **Fact:** The river is cursed ${stamp(1)}
`,
  'characters/Synthia.md': `A locksmith with debts.

> **Skill:** [[Synthia]]: Lockpicking (starts with 3,000 XP) → **Journeyman** ${stamp(2)}
`,
  'notes/Mara Ash Venn.md': '---\ntitle: Mara "Ash" Venn\n---\n\nSECRET plans for her.\n',
  'journal/001 The bell at night.md': `## Hook (action): The bell rings ${stamp(3)}

> **Scene:** Who rang the bell? ${stamp(4)}

The tide has left a skin of salt on the steps. [[Synthia]] counts [7](#roll "2d6: 4 3") of them down into the dark, one hand on the wall, and listens for [[Mara Ash Venn]].[^1] <!-- SECRET -->

> **Oracle:** Is the gate guarded? (4d6, likely: 2 3 5 6) → **Yes** ${stamp(5)}

%%
SECRET over

> **Fact:** SECRET heir ${stamp(6)}

several paragraphs
%%

![A map of the harbour](../images/old%20map.png)

[^1]: She is late.
`,
  'journal/The coast/002 A debt in Harrow.md': `A foreign lock, and it *nearly* turns. No time. She puts her shoulder to the boards.[^1]

> **Check:** [[Synthia]]: Lockpicking (Journeyman 2d8, smoke +2, needs 12: 5 6 = 11) → **Near miss** ${stamp(7)}

> **XP:** [[Synthia]]: Lockpicking (challenge 6 × d4: 3) → **+18** ${stamp(8)}

> **Table:** Names (d100: 42) → **Marda** ${stamp(9)}

> [!warning] Mind the step
> It is <u>wet</u>, and ==slippery==.

- [x] Find rope
- [ ] Find the ledger

| Coin | Owed to |
| ---: | --- |
| 5 | [[Mara Ash Venn\\|Mara]] |

[^1]: Oak.
`,
  'journal/The coast/003 The ferryman.md': `He rows, and says nothing.

> **Fact:** [[Synthia]]: Owes the ferryman a life ${stamp(10)}

<script>alert(1)</script> [a trap](javascript:alert(1)) [a site](https://example.com/a_(b)) ![a spy](https://example.com/spy.png) ![a seal](../images/hostile.svg)
`,
  'images/old map.png': PIXEL,
  'images/hostile.svg': '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"><script>alert(1)</script></svg>',
};
