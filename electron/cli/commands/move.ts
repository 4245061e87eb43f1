import { InvalidArgumentError, type Command } from 'commander';
import { facesOption } from '../rolling.ts';
import type { MoveOptions } from '../moving.ts';

function setting(text: string, earlier: MoveOptions['set'] = {}): MoveOptions['set'] {
  const [, name, value] = /^\s*([^=]*[^=\s])\s*=\s*(.*\S)\s*$/s.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError('It must be NAME=VALUE, such as Approach=Wits.');
  return { ...earlier, [name]: value };
}

export default function addMove(program: Command): void {
  program
    .command('move')
    .description('roll a move of a campaign’s game and print its marks, writing nothing')
    .argument('<folder>', 'the campaign')
    .argument('<move...>', 'the name of the move')
    .option('--who <name>', 'the character who makes it')
    .option('--target <name>', 'the character, note or foe that it is made against')
    .option('--set <name=value>', 'make a choice, or give a number; it can be repeated', setting)
    .addOption(facesOption())
    .option('--burn', 'in Ironsworn or Starforged, burn momentum if that betters the outcome')
    .option('--json', 'print {outcome, also, odds, marks}')
    .action(async (folder: string, name: string[], options: MoveOptions) => {
      const { makeMove } = await import('../moving.ts');
      const made = await makeMove(folder, name.join(' '), options);
      console.log(options.json ? JSON.stringify(made, null, 2) : made.marks.join('\n\n'));
    });
}
