/** An export from start to finish: to a stream, a file or a folder. */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { blogFormat, imageBase } from '#shared/export/blog.ts';
import { asFiles, asOneFile, type BookFormat } from '#shared/export/book-files.ts';
import { openBook, type Book } from '#shared/export/book.ts';
import { markdownFormat } from '#shared/export/markdown.ts';
import { canSplit, type ExportOptions } from '#shared/export/options.ts';
import type { BookSource } from '#shared/export/source.ts';
import { fileName, WEB_ADDRESS } from '#shared/markdown/addresses.ts';
import { mayHoldPages } from '../storage/folder/campaign-folder.ts';
import { readLink } from '#shared/markdown/links.ts';
import { findReferences } from '#shared/markdown/references.ts';
import { readFrontMatter } from '#shared/pages/front-matter.ts';
import { decoded, imagePlaces } from '#shared/pages/image-places.ts';
import { COVER, imageNamed, PORTRAIT } from '#shared/pages/named-image.ts';
import { pageKind } from '#shared/pages/paths.ts';
import type { CopiedEntry } from '#shared/transfer-api.ts';
import type { CampaignReader } from '../storage/read.ts';
import { makeWholeFolder, writeSafely, type FolderFile } from '../storage/disk/safe-write.ts';
import { Gallery, type Found } from './gallery.ts';
import { otherGames } from './games.ts';
import type { Job } from './job.ts';
import { insistOnRoomForFile, placeIn } from './places.ts';

export interface Exporting {
  readonly campaign: CampaignReader & Pick<BookSource, 'cover'>;
  /** The folder of the shared library, whose games the appendix's sheets may come from. */
  readonly library?: string;
  /** Where the app has newer text than the files do. */
  readonly read?: BookSource['read'];
  readonly printToPdf?: (html: string) => Promise<Uint8Array>;
  readonly options: ExportOptions;
  readonly job: Job;
}

interface Run {
  readonly book: Book;
  readonly gallery: Gallery;
  readonly bookFormat: BookFormat;
}

const LONGEST_PRINT = 100_000_000;
const mayShowPictures = (text: string): boolean => text.includes('![') || text.includes('<img');

/** A book leaves nothing out for being in the cloud, so this waits for the page and for its pictures. */
async function readWhenHere({ campaign, read, options, job }: Exporting, path: string): ReturnType<BookSource['read']> {
  let page = await read?.(path);
  // The app gives up on a download after a second, and says so as the page's fault.
  if (!page || 'fault' in page) {
    await job.waitFor(campaign.arrival(path));
    page = read ? await read(path) : campaign.page(path);
  }
  if (!page || !('text' in page)) return page;
  const kind = pageKind(path);
  const key = kind === 'front' ? options.cover && COVER : kind === 'character' && options.cast && PORTRAIT;
  const named = key && imageNamed(readFrontMatter(page.text, true).data, key);
  for (const place of named ? imagePlaces(named, path) : []) await job.waitFor(campaign.arrival(place));
  if (!mayShowPictures(page.text)) return page;
  for (const { form, embed, address } of findReferences(page.text)) {
    if (!embed && form !== 'definition') continue;
    const written = page.text.slice(address.from, address.to);
    const target = form === 'wiki' ? readLink(written).target.replaceAll('%', '%25') : written.replace(/^<|>$/g, '');
    for (const place of imagePlaces(target, path)) await job.waitFor(campaign.arrival(place));
  }
  return page;
}

function embeddedFrom(gallery: Gallery): (href: string) => string | undefined {
  return (href) => {
    const image = gallery.read(decoded(href));
    return image ? `data:${image.type};base64,${Buffer.from(image.bytes).toString('base64')}` : undefined;
  };
}

/** `images` is the folder that markdown's pictures are copied to, if they are. The other formats hold their own. */
async function start(exporting: Exporting, images: string | null): Promise<Run> {
  const { campaign, options, job } = exporting;
  const { format } = options;
  const gallery = new Gallery(campaign, format, format === 'md' ? images : 'images');
  const html = format === 'md' ? null : await import('#shared/export/html.ts');
  const base = images !== null && format === 'md' && options.split ? imageBase(options.site) : '';
  const source = {
    ...campaign,
    read: (path: string) => readWhenHere(exporting, path),
    otherGames: () => otherGames(campaign, exporting.library),
  };
  const based = (found: Found): Found =>
    'href' in found && !WEB_ADDRESS.test(found.href) ? { href: base + found.href } : found;
  const book = await openBook(source, options, {
    drawMarks: html?.drawMarks,
    image: (...image) => based(gallery.place(...image)),
    maps: {
      async image(path) {
        await job.waitFor(campaign.arrival(path));
        return (await import('./map-image.ts')).mapImage(gallery.fetch(path));
      },
      keep: (name, svg) => based(gallery.keep(name, svg)),
    },
    pause: (done, total) => job.pause(done, total),
  });
  const markdown = options.split ? blogFormat(options.site, new Date()) : markdownFormat;
  const bookFormat = html ? html.htmlFormat((await import('./styles.ts')).PAGE_STYLE, embeddedFrom(gallery)) : markdown;
  return { book, gallery, bookFormat };
}

async function* bytesOf({ book, gallery, bookFormat }: Run, exporting: Exporting): AsyncGenerator<string | Uint8Array> {
  const { options, printToPdf, job } = exporting;
  if (options.format === 'epub') return yield* (await import('./epub.ts')).epubOf(book, gallery, options.contents);
  if (options.format !== 'pdf') return yield* asOneFile(book, bookFormat, options.contents);
  if (!printToPdf) throw new Error('Only the desktop app makes a PDF. Export HTML and print it from your browser.');
  let html = '';
  for await (const piece of asOneFile(book, bookFormat, options.contents)) {
    html += piece;
    if (html.length > LONGEST_PRINT) throw new Error('A PDF is made from at most 100 MB. Export a range of entries.');
  }
  job.signal.throwIfAborted();
  yield await Promise.race([printToPdf(html), once(job.signal, 'abort').then(() => Promise.reject(job.signal.reason))]);
}

/** The export as one stream. Markdown's pictures are linked in the folder `images`, or else where they stand. */
export async function exportStream(
  exporting: Exporting,
  images: string | null = null,
): Promise<{ bytes: AsyncIterable<string | Uint8Array>; notes: ReadonlySet<string> }> {
  const run = await start(exporting, images);
  return { bytes: bytesOf(run, exporting), notes: run.book.notes };
}

/** One entry under its own title. The HTML is made from the markdown, since no style sheet goes with a paste. */
export async function exportEntry(exporting: Exporting): Promise<CopiedEntry> {
  const [{ book, gallery }, { sectionHtml }] = await Promise.all([
    start(exporting, null),
    import('#shared/export/html.ts'),
  ]);
  const copied = { markdown: '', html: '' };
  for await (const section of book.sections) {
    if (section.kind !== 'entry') continue;
    copied.markdown += markdownFormat.section(section, false);
    copied.html += sectionHtml({ ...section, page: undefined }, embeddedFrom(gallery));
  }
  return copied;
}

/** Writes the file or folder `to`, whole or not at all, and returns the notes on what was left out. */
export async function exportTo(to: string, exporting: Exporting): Promise<string[]> {
  const { campaign, options, job } = exporting;
  const inside = placeIn(campaign.folder, to);
  if (inside !== null && (mayHoldPages(inside) || /^(?:$|\.sortes|images\/)/i.test(inside))) {
    throw new Error(`${to} is among the campaign’s own files. Export to another place.`);
  }
  if (options.split && !canSplit(options.format)) throw new Error('Only markdown and HTML come as a file to an entry.');
  if (!options.split) insistOnRoomForFile(to);

  const images = options.split ? 'images' : `${parse(to).name}-images`;
  const run = await start(exporting, images);
  function* pictures(): Generator<FolderFile> {
    for (const path of options.format === 'md' ? run.gallery.paths : []) {
      job.signal.throwIfAborted();
      const image = run.gallery.read(path);
      if (image) yield { path, content: image.bytes };
    }
  }
  async function* files(): AsyncGenerator<FolderFile> {
    for await (const { name, text } of asFiles(run.book, run.bookFormat, options.contents, options.format)) {
      yield { path: name, content: text };
    }
    yield* pictures();
  }
  async function* file(): AsyncGenerator<string | Uint8Array> {
    yield* bytesOf(run, exporting);
    if (options.format === 'md' && run.gallery.paths.length > 0) await copy(pictures(), join(dirname(to), images));
  }
  await (options.split ? makeWholeFolder(to, files()) : writeSafely(to, file()));
  return [...run.book.notes];
}

/** The folder may be left from an earlier export, and whatever else it holds stays. */
async function copy(pictures: Iterable<FolderFile>, folder: string): Promise<void> {
  function* named(): Generator<FolderFile> {
    for (const { path, content } of pictures) yield { path: fileName(path), content };
  }
  if (!existsSync(folder)) return makeWholeFolder(folder, named());
  for (const { path, content } of named()) await writeSafely(join(folder, path), content);
}
