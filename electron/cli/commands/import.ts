import { resolve } from 'node:path';
import type { Command } from 'commander';
import { defaultHome, libraryIn } from '../../storage/app-folder/home.ts';

export default function addImport(program: Command): void {
  program
    .command('import')
    .description('make a new campaign out of a markdown folder or a backup zip')
    .argument('<source>', 'the folder or zip, which is left as it is')
    .argument('<folder>', 'the new campaign, which must not exist or be empty')
    .action(async (source: string, named: string) => {
      const [{ importTo }, { asCommand }] = await Promise.all([
        import('../../transfer/import.ts'),
        import('../../transfer/command.ts'),
      ]);
      const folder = resolve(named);
      await asCommand((job) => importTo({ source, folder, library: libraryIn(defaultHome()), job }));
      console.log(`Made the campaign ${folder}`);
    });
}
