/** Reads a folder of markdown, and whatever it uses of the vault around it, into the plan of an import. */
import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { describePage, MARKDOWN_FILE, type SourcePage } from '#shared/import/describe.ts';
import { readRecord, type VaultRecord } from '#shared/import/iron-vault/record.ts';
import { checkLinks, targetsIn } from '#shared/import/link-check.ts';
import type { ImportPlan } from '#shared/import/plan.ts';
import { Resolver, type Target, type Vault } from '#shared/import/targets.ts';
import type { GameFile } from '#shared/pages/files.ts';
import { counted } from '#shared/text/figures.ts';
import { causeOf } from '../storage/disk/failure.ts';
import { decodePage, LARGEST_PAGE } from '../storage/folder/page-bytes.ts';
import type { Job } from './job.ts';
import { insistOnLimits, walk } from './walk.ts';

export interface MarkdownFolder {
  readonly plan: ImportPlan;
  readonly resolver: Resolver;
  /** The pages that are not text. */
  readonly unread: ReadonlySet<string>;
  /** What Iron Vault keeps in its pages, if this is such a vault. */
  readonly records: readonly VaultRecord[];
  /** The Datasworn files of such a vault. */
  readonly datasworn: readonly GameFile[];
}

const whySkip = (name: string): string | null =>
  name.startsWith('.') ? 'hidden' : name === 'node_modules' ? 'a folder of programs' : null;

export function textOf(bytes: Buffer): { text: string } | { fault: string } {
  try {
    return { text: decodePage(bytes) };
  } catch (error) {
    return { fault: causeOf(error) };
  }
}

export async function readMarkdownFolder(source: string, job: Job): Promise<MarkdownFolder> {
  const { files, notes } = await walk(source, job, whySkip);
  const pages: SourcePage[] = [];
  const others: string[] = [];
  const unread = new Set<string>();
  const records: VaultRecord[] = [];
  const targets = new Map<string, Target[]>();
  for (const [index, { path, size }] of files.entries()) {
    await job.pause(index, files.length);
    if (!MARKDOWN_FILE.test(path)) others.push(path);
    else if (size > LARGEST_PAGE) {
      others.push(path);
      notes.push(`${path} is kept in attachments, as a page can be at most ${LARGEST_PAGE / 1e6} MB.`);
    } else {
      const read = textOf(await readFile(join(source, path)));
      if ('fault' in read) {
        unread.add(path);
        notes.push(`${path} is copied as it is, and cannot be opened yet. ${read.fault}`);
      }
      const text = 'text' in read ? read.text : '';
      pages.push(describePage(path, text));
      targets.set(path, targetsIn(text));
      const record = readRecord(path, text);
      if (record) records.push(record);
    }
  }
  if (pages.length === 0) throw new Error(`${source} holds no markdown files.`);

  const paths = files.map(({ path }) => path);
  const resolver = new Resolver(paths, await vaultAround(resolve(source), job));
  const names = pages.flatMap(({ title, aliases }) => [title ?? '', ...aliases]);
  const { doubts, borrowed } = checkLinks(targets, resolver, names);
  let bytes = files.reduce((sum, { size }) => sum + size, 0);
  for (const path of borrowed) bytes += (await stat(join(source, path))).size;
  insistOnLimits(source, files.length + borrowed.length, bytes);
  if (borrowed.length > 0) {
    notes.unshift(`The rest of the vault gives ${counted(borrowed.length, 'file')} that these pages use.`);
  }
  const datasworn = records.length > 0 ? await dataswornAmong(source, files, job) : [];
  return { plan: { pages, others: [...others, ...borrowed], doubts, notes }, resolver, unread, records, datasworn };
}

async function dataswornAmong(
  source: string,
  files: readonly { path: string; size: number }[],
  job: Job,
): Promise<GameFile[]> {
  const found: GameFile[] = [];
  for (const { path, size } of files) {
    if (!/\.json$/i.test(path) || size > LARGEST_PAGE) continue;
    await job.pause(0, 0);
    const bytes = await readFile(join(source, path));
    if (bytes.includes('"datasworn_version"')) found.push({ path, ...textOf(bytes) });
  }
  return found;
}

/** Obsidian keeps its settings at the top of a vault. */
function vaultOf(folder: string): string | null {
  if (existsSync(join(folder, '.obsidian'))) return folder;
  return dirname(folder) === folder ? null : vaultOf(dirname(folder));
}

/** Only names are read, since the rest of a vault may be far larger than an import can be. */
async function vaultAround(source: string, job: Job): Promise<Vault | undefined> {
  const root = vaultOf(source);
  if (root === null || root === source) return undefined;
  const folder = relative(root, source).replaceAll(sep, '/');
  const rest: string[] = [];
  const folders = [''];
  for (const each of folders) {
    // A folder that may not be read gives nothing, and what was wanted from it is listed as missing.
    for (const entry of await readdir(join(root, each), { withFileTypes: true }).catch(() => [])) {
      const path = each ? `${each}/${entry.name}` : entry.name;
      if (whySkip(entry.name) || path === folder) continue;
      if (entry.isDirectory()) folders.push(path);
      else if (entry.isFile()) rest.push(path);
    }
    insistOnLimits(`The vault ${root}`, rest.length + folders.length, 0);
    await job.pause(0, 0);
  }
  return { folder, rest };
}
