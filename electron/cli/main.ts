import { Command } from 'commander';
import { messageOf } from '#shared/errors.ts';
import { description, version } from '../../package.json';

// Every command's file is read on every run, so each keeps its heavy imports behind import().
const commands = import.meta.glob<(program: Command) => void>(['./commands/*.ts', '!**/*.test.ts'], {
  eager: true,
  import: 'default',
});

// `sortes export … | head` closes the pipe, which is the reader's way of saying that it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') console.error(`sortes: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

const program = new Command('sortes')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, 'sortes:')) });
for (const add of Object.values(commands)) add(program);

// Not a top-level await: a lazy chunk imports from this one, and each would wait for the other.
program.parseAsync().catch((error: unknown) => {
  console.error(`sortes: ${messageOf(error)}`);
  process.exitCode = 1;
});
