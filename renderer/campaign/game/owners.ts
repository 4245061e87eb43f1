import { isOwner, type Owner } from '#shared/pages/directory.ts';
import type { MarkAt } from '../feature.ts';
import type { Play } from '../play.ts';

/** The owner whose page is open, or else the world. */
export function ownerAtHand({ desk }: Play): Owner | null {
  return desk.page && isOwner(desk.page) ? desk.page : null;
}

/** Whose a mark on the open page is. A name that leads to no page is taken for the world. */
export function ownerOf(play: Play, { mark }: MarkAt): Owner | null {
  return mark.owner === undefined ? ownerAtHand(play) : (play.ledger.directory.owners(mark.owner)[0] ?? null);
}
