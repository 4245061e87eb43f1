/** A small game that uses most of what a page can say. */
export const BARROW_ROAD = `# Barrow Road

## Sheet

| Name | Kind | Starts at | Limits |
|---|---|---|---|
| Might | stat | 3d6 | |
| Might bonus | derived | (Might - 10) / 2 | |
| Cool | stat | 1 | |
| Wits | stat | 2 | |
| Armour | stat | 12 | |
| Health | track | 8 | 0 to 8 |
| Stress | track | 0 | 0 to 6 |
| Calling | text | | |
| Shaken | condition | | |

## World

| Name | Kind | Starts at | Limits |
|---|---|---|---|
| Tension | track | 5 | 1 to 9 |

## Keep your nerve

When the dark presses in.

Choose: Approach = Cool, Wits
Roll: 2d6 + Approach

| When | Outcome | Then |
|---|---|---|
| 10+ | Steady | |
| 7-9 | Shaken | Stress +1 |
| 6 or less | Broken | Stress +2; Tension +1 |

## Strike

Roll: die = d20; total = die + Might bonus

| When | Outcome | Then |
|---|---|---|
| die = 20 | Critical hit | Target's Health -2d8 |
| total >= Target's Armour | Hit | Target's Health -d8 |
| otherwise | Miss | |

## Take a risk

Ask: Dice = 2
Roll: pool = (Dice)d6

| When | Outcome |
|---|---|
| count(pool = 6) >= 2 | Triumph |
| highest(pool) = 6 | Success |
| highest(pool) >= 4 | At a cost |
| otherwise | Setback |

## Read the omens

Oracle: Odds = Likely 2, Even 0, Unlikely -2
Roll: a = d10; b = d10; total = a + b + Odds + Tension - 5

| When | Outcome |
|---|---|
| total >= 11 | Yes |
| otherwise | No |
| also a = b and a <= Tension | Something stirs |
`;
