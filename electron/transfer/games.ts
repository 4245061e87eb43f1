/** The games of a campaign that are not among its own pages. */
import type { Game } from '#shared/engine/game.ts';
import { gamesNamed } from '#shared/engine/in-play.ts';
import { readSettings } from '#shared/pages/settings.ts';
import { bundledFor } from '#shared/systems/ironsworn/in-play.ts';
import { ironswornSettings } from '#shared/systems/ironsworn/settings.ts';
import { Ledger } from '#shared/game/ledger.ts';
import { summarise } from '#shared/game/summary.ts';
import { withoutPrivate } from '#shared/markdown/private.ts';
import { frontMatterSpan } from '#shared/markdown/front-matter.ts';
import { FRONT_PAGE, LIBRARY, pageKind } from '#shared/pages/paths.ts';
import { readCampaign, type CampaignReader } from '../storage/read.ts';

/** Ironsworn or Starforged if the campaign names it, and any Datasworn files in `games/`. */
export async function putDataswornInPlay(campaign: CampaignReader, ledger: Ledger): Promise<void> {
  const front = ledger.summary(FRONT_PAGE)?.front ?? {};
  const [bundled, files] = [bundledFor(gamesNamed(front)), campaign.gameFiles()];
  if (bundled.length + files.length === 0) return;
  const [{ loadRulebook }, { gameOf }, { sitesOf }] = await Promise.all([
    import('#shared/systems/ironsworn/load.ts'),
    import('#shared/systems/ironsworn/game.ts'),
    import('#shared/systems/ironsworn/tables.ts'),
  ]);
  const { rulebook, unread } = await loadRulebook(bundled, files);
  const atHand = { ...readSettings(ironswornSettings, front).values, sites: sitesOf(ledger.latest()) };
  ledger.setOtherGames(rulebook ? [gameOf(rulebook, atHand), ...unread] : unread);
}

/** Those games, and the library's that the campaign names, with nothing private in them. */
export async function otherGames(campaign: CampaignReader, library: string | undefined): Promise<readonly Game[]> {
  const ledger = new Ledger([[FRONT_PAGE, summarise({ path: FRONT_PAGE, text: campaign.front })]]);
  if (library && gamesNamed(ledger.summary(FRONT_PAGE)?.front ?? {}).length > 0) {
    const shared = readCampaign(campaign.folder, undefined, library);
    for (const path of shared.paths.filter((each) => each.startsWith(LIBRARY) && pageKind(each) === 'game')) {
      const page = shared.page(path);
      const text = page && 'text' in page ? page.text : '';
      ledger.set(
        path,
        summarise({ path, text: text.slice(0, frontMatterSpan(text)?.end ?? 0) + withoutPrivate(text) }),
      );
    }
  }
  await putDataswornInPlay(campaign, ledger);
  return ledger.games;
}
