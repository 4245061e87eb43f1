import { extname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { ExportStopped } from '#shared/export/doubts.ts';
import {
  FORMATS,
  printsFigures,
  SITES,
  STYLES,
  usualOptions,
  type Format,
  type Site,
  type Style,
} from '#shared/export/options.ts';
import { sameName } from '#shared/pages/names.ts';
import type { Exporting } from '../../transfer/export.ts';
import { defaultHome, libraryIn } from '../../storage/app-folder/home.ts';

interface Flags {
  readonly style: Style;
  readonly format?: Format;
  readonly from?: number;
  readonly to?: number;
  readonly output?: string;
  readonly split?: true;
  readonly site?: Site;
  readonly with?: readonly string[];
  readonly without?: readonly string[];
  readonly cover?: string | false;
  readonly cast?: true;
  readonly storySoFar?: true;
  readonly maps: boolean;
  readonly contents: boolean;
  readonly world: boolean;
  readonly appendix?: boolean;
  readonly notesToSelf?: true;
  readonly trueNames?: true;
  readonly anyway?: true;
}

function entryNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError('It must be the number of an entry.');
  return Number(text);
}

/** An option that takes one of `choices`, in any letter case. */
function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((typed) => {
    if (choices.includes(typed.toLowerCase())) return typed.toLowerCase();
    throw new InvalidArgumentError(`It must be one of ${choices.join(', ')}.`);
  });
}

const listed = (typed: string, before: readonly string[] = []): string[] => [
  ...before,
  ...typed.split(/[,;]/).flatMap((name) => name.trim() || []),
];

async function kindsChosen(flags: Flags): Promise<Record<string, boolean>> {
  const { KIND_NAMES } = await import('#shared/export/mark-kinds.ts');
  const kinds: Record<string, boolean> = {};
  for (const flag of ['with', 'without'] as const) {
    for (const typed of flags[flag] ?? []) {
      const name = KIND_NAMES.find((each) => [each, `${each}s`].some((form) => sameName(form, typed)));
      if (!name) throw new Error(`No kind of mark is called “${typed}”. The kinds are ${KIND_NAMES.join(', ')}.`);
      if (kinds[name] && flag === 'without') throw new Error(`${name} is named by both --with and --without.`);
      kinds[name] = flag === 'with';
    }
  }
  return kinds;
}

/** The campaign with an image from anywhere on the disk for its cover. One of its own can be named from its folder. */
async function withCover(campaign: Exporting['campaign'], typed: string): Promise<Exporting['campaign']> {
  const { readImageFile } = await import('../../storage/read.ts');
  const image = readImageFile(resolve(typed)) ?? readImageFile(resolve(campaign.folder, typed));
  if (!image) throw new Error(`There is no image at ${typed}, or it is larger than 50 MB.`);
  const cover = `.cover/cover${extname(typed)}`;
  return { ...campaign, cover, image: (path) => (path === cover ? image : campaign.image(path)) };
}

export default function addExport(program: Command): void {
  program
    .command('export')
    .description('write a campaign out as markdown, HTML or EPUB')
    .argument('<folder>', 'the campaign')
    .addOption(choice('--style <style>', 'how much of the game to show', STYLES).default('full'))
    .addOption(
      choice(
        '--format <format>',
        'by default the output’s extension, else md',
        FORMATS.filter((each) => each !== 'pdf'),
      ),
    )
    .option('--from <number>', 'the first entry', entryNumber)
    .option('--to <number>', 'the last entry', entryNumber)
    .option('-o, --output <file>', 'write here, and not to standard output')
    .option('--split', 'make the output a folder, with a file for each entry')
    .addOption(choice('--site <program>', 'split, with the names and links that this program wants', SITES))
    .option('--with <kinds>', 'also print these kinds of mark, such as oracle,check', listed)
    .option('--without <kinds>', 'leave out these kinds of mark', listed)
    .option('--cover <image>', 'open with this image, and not the one that campaign.md names')
    .option('--no-maps', 'leave out the maps')
    .option('--no-cover', 'leave out the cover')
    .option('--cast', 'introduce the characters before the story')
    .option('--story-so-far', 'sum up each entry before the story')
    .option('--no-contents', 'leave out the contents')
    .option('--no-world', 'leave out the page of the world')
    .option('--appendix', 'end with the sheets and Facts, even in the story style')
    .option('--no-appendix', 'leave out the sheets and Facts')
    .option('--notes-to-self', 'print notes to self')
    .option('--true-names', 'name a note by its page, where the story knows only its alias')
    .option('--anyway', 'go on where it is not clear what is private')
    .action(exportCampaign);
}

async function exportCampaign(folder: string, flags: Flags): Promise<void> {
  const [{ readAndWarn }, { exportStream, exportTo }, { entriesIn, numberedRange }, { Directory }, { asCommand }] =
    await Promise.all([
      import('../reading.ts'),
      import('../../transfer/export.ts'),
      import('#shared/export/outline.ts'),
      import('#shared/pages/directory.ts'),
      import('../../transfer/command.ts'),
    ]);
  const {
    style,
    site,
    cover,
    cast = false,
    storySoFar = false,
    maps,
    from,
    to,
    contents,
    world,

    trueNames = false,
    anyway = false,
  } = flags;
  const output = flags.output === '-' ? undefined : flags.output;
  const format = flags.format ?? FORMATS.find((each) => `.${each}` === extname(output ?? '').toLowerCase()) ?? 'md';
  const split = flags.split ?? site !== undefined;
  if (cover && output === undefined && format === 'md')
    throw new Error('The cover is copied beside the markdown: name a file with -o.');
  if (site && format !== 'md') throw new Error('--site writes markdown, and no other format.');
  if (output === undefined && split) throw new Error(`--${site ? 'site' : 'split'} makes a folder: name it with -o.`);
  if (output === undefined && format === 'epub' && process.stdout.isTTY)
    throw new Error('An EPUB is not text: name a file with -o.');

  const kinds = await kindsChosen(flags);
  const campaign = cover ? await withCover(readAndWarn(folder), cover) : readAndWarn(folder);
  const range = (from ?? to) === undefined ? {} : numberedRange(new Directory(campaign.paths), from, to);
  const appendix = flags.appendix ?? usualOptions(style).appendix;
  const parts = { kinds, cover: cover !== false, contents, world, cast, storySoFar, maps, appendix, trueNames };
  const notesToSelf = flags.notesToSelf ?? kinds['Note to self'] ?? false;
  const options = { style, format, ...range, split, site, ...parts, notesToSelf, anyway };
  const library = libraryIn(defaultHome());
  await asCommand(async (job) => {
    try {
      if (output !== undefined) return await exportTo(resolve(output), { campaign, library, options, job });
      const { bytes, notes } = await exportStream({ campaign, library, options, job });
      await pipeline(bytes, process.stdout, { end: false, signal: job.signal });
      return notes;
    } catch (error) {
      if (!(error instanceof ExportStopped)) throw error;
      throw new Error(`${error.message}\nMend these lines, or add --anyway.`, { cause: error });
    }
  });
  if (!printsFigures(options)) return;
  const { warnOfStaleFigures } = await import('../stale-figures.ts');
  await warnOfStaleFigures(folder, entriesIn(new Directory(campaign.paths), options));
}
