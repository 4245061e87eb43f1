import type { Params, Reply, Requests } from '#shared/api.ts';
import { LAST_PLACE, type LastPlace } from '#shared/last-place.ts';
import type { Answered, CallResult } from '#shared/wire.ts';

type Ask = (name: keyof Requests, param: unknown) => Promise<CallResult>;

/**
 * Asks, for a window that is starting, all that it needs to draw the page where the player stopped. Each question
 * depends on the last answer, and the window is too busy loading to ask them in turn.
 */
export async function headStart(answer: Ask): Promise<Answered[]> {
  const answered: Answered[] = [];
  async function ask<Name extends keyof Requests>(
    name: Name,
    ...[param]: Params<Name>
  ): Promise<Reply<Name> | undefined> {
    const outcome = await answer(name, param);
    answered.push({ name, param, outcome });
    return 'value' in outcome ? (outcome.value as Reply<Name>) : undefined;
  }
  const folder = (await ask('app.start'))?.folder;
  const opened = folder ? await ask('campaign.open', { folder }) : undefined;
  const last = opened?.memory[LAST_PLACE] as LastPlace | null | undefined;
  if (last) await ask('page.open', { path: last.path, isAhead: false });
  return answered;
}
