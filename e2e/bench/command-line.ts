/** Each command from its start to its end, with Node's own start for comparison. */
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../../build/project.js';
import type { Rig } from './rig.ts';

const ROUNDS = 3;
/** Linux only. The portable `maxRSS` would count the memory of this process, which the command is forked from. */
const TELLS_MEMORY = `data:text/javascript,${encodeURIComponent(`
  import { readFileSync } from 'node:fs';
  const peak = () => /VmHWM:\\s+(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
  if (process.platform === 'linux') process.on('exit', () => console.error(peak()));
`)}`;

export function timeCommandLine(rig: Rig): void {
  const out = join(rig.computer.root, 'out');
  const run = (name: string, ...args: string[]) => {
    for (let round = 0; round < (name.includes('XL') ? 1 : ROUNDS); round++) {
      if (existsSync(out)) rmSync(out, { recursive: true });
      const start = performance.now();
      const { status, stderr } = spawnSync(process.execPath, ['--import', TELLS_MEMORY, ...args], {
        env: rig.computer.env,
        stdio: ['ignore', 'ignore', 'pipe'],
        encoding: 'utf8',
      });
      if (status !== 0) throw new Error(`${name}: ${stderr}`);
      rig.note(name, performance.now() - start);
      if (/L as html|state X?L/.test(name)) rig.note(`${name} (MB)`, Number(stderr.trim().split('\n').at(-1)) / 1024);
    }
  };

  run('node alone', '-e', '0');
  run('sortes ask', CLI, 'ask', '--odds', 'likely');
  run('sortes check', CLI, 'check', '--tier', 'master');
  run('sortes roll', CLI, 'roll', '4d6kh3');
  run('sortes tables', CLI, 'tables', join(rig.folder('S'), 'tables', `${rig.campaigns.S.tables[0]}.md`));
  const who = rig.campaigns.SL.characters[0]!;
  run('sortes move SL', CLI, 'move', rig.folder('SL'), 'Face Danger', '--who', who, '--set', 'stat=edge');
  run('sortes draw SL', CLI, 'draw', rig.folder('SL'), 'Playing cards');
  for (const size of ['S', 'L', 'SL', 'XL'] as const) {
    run(`sortes state ${size}`, CLI, 'state', rig.folder(size));
    run(`sortes export ${size} as md`, CLI, 'export', rig.folder(size), '-o', out);
    run(`sortes export ${size} as html`, CLI, 'export', rig.folder(size), '--format', 'html', '-o', out);
    if (size === 'L' || size === 'XL') run(`sortes import ${size}`, CLI, 'import', rig.folder(size), out);
  }
}
