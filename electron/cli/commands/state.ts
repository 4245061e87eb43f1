import type { Command } from 'commander';

interface Options {
  readonly at?: string;
  readonly json?: boolean;
}

export default function addState(program: Command): void {
  program
    .command('state')
    .description('print the Facts, characters, threads and problems of a campaign')
    .argument('<folder>', 'the campaign')
    .option('--at <entry>', 'as of the end of this entry, by its number or name')
    .option('--json', 'print JSON')
    .action(async (folder: string, { at, json }: Options) => {
      const [{ readPlay }, { entryCalled, report, reportInWords }, { callsOtherTables }] = await Promise.all([
        import('../playing.ts'),
        import('#shared/game/report.ts'),
        import('#shared/engine/problems.ts'),
      ]);
      const { campaign, ledger } = await readPlay(folder);
      if (ledger.games.some(callsOtherTables)) {
        const catalogue = (await import('../catalogue.ts')).readCatalogue(campaign, ledger);
        ledger.knowTables((name) => catalogue.find({ name }) !== undefined);
      }
      const entry = at === undefined ? undefined : entryCalled(at, ledger.directory);
      if (!json) return console.log(reportInWords(ledger, entry));
      // Only its table knows the size of a deck, and tables are slow to load.
      const state = entry ? ledger.stateAfter(entry.path) : ledger.latest();
      const decks = state.piles.size > 0 ? (await import('../catalogue.ts')).reportDecks(campaign, ledger, state) : [];
      console.log(JSON.stringify({ ...report(ledger, entry), decks }, null, 2));
    });
}
