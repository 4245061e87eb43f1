import type { Command } from 'commander';
import { tidy } from '#shared/marks/words.ts';
import { readTier, TIERS } from '#shared/rules/mastery/tiers.ts';
import { facesOption, nextStamp, rollOn, wholeNumber } from '../rolling.ts';

interface Options {
  readonly tier: string;
  readonly weight: number;
  readonly who?: string;
  readonly faces?: string;
}

export default function addCheck(program: Command): void {
  program
    .command('check')
    .description('roll a skill check by the published rules, and print its mark')
    .argument('[skill...]', 'the skill that is tried')
    .option('--tier <tier>', TIERS.join(', ').toLowerCase(), 'novice')
    .option('--weight <n>', 'the net weight: positive is harder, negative easier', wholeNumber, 0)
    .option('--who <name>', 'the character who tries')
    .addOption(facesOption())
    .action(async (skill: string[], { tier: typed, weight, who = '', faces }: Options) => {
      const tier = readTier(typed);
      if (!tier) throw new Error(`“${typed}” is not a tier. The tiers are ${TIERS.join(', ')}.`);
      const [{ looseCheck }, { printMark }] = await Promise.all([
        import('#shared/marks/mastery/loose-check.ts'),
        import('#shared/marks/line.ts'),
      ]);
      const check = { name: tidy(skill.join(' ')), who: tidy(who), tier, weight };
      const mark = rollOn(faces, (dice) => looseCheck(check, dice));
      console.log(printMark({ ...mark, stamp: nextStamp() }));
    });
}
