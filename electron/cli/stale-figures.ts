import { staleFigures } from '#shared/game/stale-figures.ts';
import type { Page } from '#shared/pages/directory.ts';
import { countLeft } from '#shared/systems/cards/draw.ts';
import { counted } from '#shared/text/figures.ts';
import { readCampaign } from '../storage/read.ts';
import { defaultHome, libraryIn } from '../storage/app-folder/home.ts';
import { ledgerOf } from './playing.ts';

/** Says on standard error what the app says in a banner, if some entries in a row have stale figures. */
export async function warnOfStaleFigures(folder: string, entries: readonly Page[]): Promise<void> {
  const campaign = readCampaign(folder, undefined, libraryIn(defaultHome()));
  const ledger = await ledgerOf(campaign);
  if (ledger.takenUp.has('draw')) {
    const decks = (await import('./catalogue.ts')).readDecks(campaign, ledger);
    ledger.knowDecks((name, state) => countLeft(decks, name, state));
  }
  const stale = [...staleFigures(ledger, entries)].flat().filter(({ isPrivate }) => !isPrivate);
  if (!stale[0]) return;
  const lines = counted(stale.length, 'line gives a total or date', 'lines give totals or dates');
  const where = `${stale[0].page}, line ${stale[0].line}`;
  console.error(`sortes: ${lines} that the marks no longer add up to, from ${where}. Update them in the app.`);
}
