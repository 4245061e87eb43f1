/** What a new game's page starts with. It plays as it stands, and shows each part that a page can have. */
export const SKELETON = `Every heading with a Roll line under it is a move. Change anything: the page is in play as you type.

## Sheet

| Name | Kind | Starts at | Limits |
|---|---|---|---|
| Grit | stat | 1 | |
| Wits | stat | 0 | |
| Defence | derived | 7 + Wits | |
| Health | track | 6 | 0 to 6 |
| Hurt | condition | | |

## World

| Name | Kind | Starts at | Limits |
|---|---|---|---|
| Danger | track | 0 | 0 to 6 |

## Take a chance

When you act, and it could go wrong.

Choose: Approach = Grit, Wits
Ask: Bonus = 0
Roll: 2d6 + Approach + Bonus

| When | Outcome | Then |
|---|---|---|
| 10+ | Success | |
| 7-9 | Success at a cost | Danger +1 |
| otherwise | Failure | Health -1; gain Hurt |
`;
