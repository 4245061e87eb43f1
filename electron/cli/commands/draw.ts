import type { Command } from 'commander';
import { nextStamp, rollOn, wholeNumber } from '../rolling.ts';

interface Options {
  readonly count: number;
  readonly json?: boolean;
}

export default function addDraw(program: Command): void {
  program
    .command('draw')
    .description('draw cards as at the end of the journal, and print their marks')
    .argument('<folder>', 'the campaign')
    .argument('<deck...>', 'Playing cards, Tarot, a part such as Hearts or Major Arcana, or a table')
    .option('--count <n>', 'how many cards', wholeNumber, 1)
    .option('--json', 'print {cards, left, marks}')
    .action(async (folder: string, name: string[], { count, json }: Options) => {
      const [{ readPlay }, { readDecks }, { drawCards }, { cardTitle }, { printMark }] = await Promise.all([
        import('../playing.ts'),
        import('../catalogue.ts'),
        import('#shared/systems/cards/draw.ts'),
        import('#shared/systems/cards/state.ts'),
        import('#shared/game/marks.ts'),
      ]);
      const { campaign, ledger } = await readPlay(folder);
      const decks = readDecks(campaign, ledger);
      const deck = name.join(' ');
      for (const problem of decks.get(deck).problems) console.error(`sortes: ${problem}`);
      const drawn = rollOn(undefined, (dice) => drawCards(decks, ledger.latest(), dice, { deck, count }));
      const marks = drawn.map((mark) => printMark({ ...mark, stamp: nextStamp() }));
      const data = { cards: drawn.flatMap(({ cards }) => cards.map(cardTitle)), left: drawn.at(-1)?.left, marks };
      console.log(json ? JSON.stringify(data, null, 2) : marks.join('\n\n'));
    });
}
