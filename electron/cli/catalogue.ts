import { bundledTables } from '#shared/game/bundled-tables.ts';
import { campaignTables } from '#shared/game/campaign-tables.ts';
import { secretsOfLists } from '#shared/game/secrets.ts';
import type { Ledger } from '#shared/game/ledger.ts';
import { pageTables, tablePages } from '#shared/game/page-tables.ts';
import type { State } from '#shared/game/systems.ts';
import { Directory } from '#shared/pages/directory.ts';
import { readFrontMatter } from '#shared/pages/front-matter.ts';
import { readSettings } from '#shared/pages/settings.ts';
import { Decks } from '#shared/systems/cards/decks.ts';
import { countLeft } from '#shared/systems/cards/draw.ts';
import { cardSettings } from '#shared/systems/cards/settings.ts';
import { pilesInUse } from '#shared/systems/cards/state.ts';
import { Catalogue } from '#shared/tables/catalogue.ts';
import type { CampaignReader } from '../storage/read.ts';

/** Every table within a campaign's reach, as at the end of its journal. */
export function readCatalogue(campaign: CampaignReader, ledger: Ledger): Catalogue {
  const { directory } = ledger;
  const withLibrary = new Directory(campaign.paths, (path) => ledger.summary(path));
  const sets = tablePages({ directory: withLibrary, games: ledger.games }).flatMap(({ path, name, aliases }) => {
    const page = campaign.page(path);
    return page && 'text' in page ? { name, path, aliases, tables: pageTables(path, page.text, name) } : [];
  });
  return new Catalogue([
    ...sets,
    campaignTables(ledger.latest(), directory, secretsOfLists(ledger)),
    ...bundledTables(ledger.games),
  ]);
}

export function readDecks(campaign: CampaignReader, ledger: Ledger): Decks {
  const { values } = readSettings(cardSettings, readFrontMatter(campaign.front).data);
  return new Decks(readCatalogue(campaign, ledger), values);
}

/** Each deck in use. One whose table has gone has none left. */
export function reportDecks(campaign: CampaignReader, ledger: Ledger, state: State): { name: string; left: number }[] {
  const decks = readDecks(campaign, ledger);
  return pilesInUse(state).map(({ name }) => ({
    name: decks.find(name, state)?.name ?? name,
    left: countLeft(decks, name, state) ?? 0,
  }));
}
