/** `npm test [-- --require-desktop]` gets what it needs and runs every check. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { ensureChromium, prepareElectron } from './browsers.js';
import { ensureInstalled, readJson, ROOT } from './project.js';

const requireDesktop = process.argv.includes('--require-desktop');
const reports = mkdtempSync(join(tmpdir(), 'sortes-reports-'));
process.on('exit', () => rmSync(reports, { recursive: true, force: true }));
const readReport = (name) => (existsSync(join(reports, name)) ? readJson(reports, name) : null);
const failures = [];

/** Runs one of package.json's scripts. Its output is held until it ends, since another runs beside it. */
async function check(script, args = '') {
  const began = performance.now();
  const child = spawn(`npm run --silent ${script} -- ${args}`, {
    cwd: ROOT,
    shell: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  if (status !== 0) failures.push(script);
  console.log(`\n${status === 0 ? '✓' : '✗'} ${script} (${Math.round((performance.now() - began) / 1000)} s)`);
  process.stdout.write(Buffer.concat(output));
}

/** Each end-to-end test that ran, as its project and whether it passed. */
function outcomes({ specs = [], suites = [] }) {
  const tests = specs.flatMap((spec) => spec.tests).filter(({ status }) => status !== 'skipped');
  const own = tests.map(({ projectName, status }) => ({ project: projectName, passed: status === 'expected' }));
  return [...own, ...suites.flatMap(outcomes)];
}

function endToEnd(projects) {
  const command = `npm run --silent e2e -- --reporter=list,json ${projects.map((name) => `--project=${name}`).join(' ')}`;
  const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: join(reports, 'e2e.json') };
  if (projects.includes('desktop')) env.SORTES_WINDOW_PLAYS_THE_REST = '1';
  if (spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit', env }).status !== 0) failures.push('e2e');
  const ran = outcomes(readReport('e2e.json') ?? {});
  for (const name of projects) if (!ran.some(({ project }) => project === name)) failures.push(`no ${name} test ran`);
  return ran;
}

/** Names the unit tests that failed, since their own report has scrolled far away by the end. */
function recallFailures({ testResults }) {
  for (const { name, assertionResults } of testResults) {
    for (const { fullName, failureMessages } of assertionResults.filter(({ status }) => status === 'failed')) {
      console.log(`\n✗ ${relative(ROOT, name)} › ${fullName}\n${failureMessages.join('\n').slice(0, 2000)}`);
    }
  }
}

ensureInstalled();
await ensureChromium();
const electron = prepareElectron();
const notRun = electron.hindrance && `The desktop tests did NOT run: ${electron.hindrance}.`;
if (notRun && requireDesktop) {
  console.error(notRun);
  process.exit(1);
}

await check('build');
const built = failures.length === 0;
const waiting = [
  ['unit', `--reporter=default --reporter=json --outputFile.json="${join(reports, 'unit.json')}"`],
  ['lint'],
  ['types'],
  ['format:check'],
];
const lane = async () => {
  while (waiting.length > 0) await check(...waiting.shift());
};
await Promise.all([lane(), lane()]);
const ran = built ? endToEnd(notRun ? ['browser'] : ['desktop', 'browser']) : [];

const unit = readReport('unit.json');
if (unit) recallFailures(unit);
const passed = ran.filter((test) => test.passed).length;
console.log(`\n${notRun ?? `The desktop tests use Electron ${electron.version}.`}`);
if (failures.length > 0) console.log(`Failed: ${failures.join(', ')}.`);
console.log(
  `${passed + (unit?.numPassedTests ?? 0)} passed, ${ran.length - passed + (unit?.numFailedTests ?? 0)} failed`,
);
process.exitCode = failures.length > 0 ? 1 : 0;
