import type { PageText } from '#shared/api.ts';
import { ExportStopped, linesInDoubt } from '#shared/export/doubts.ts';
import { readLayout } from '#shared/markdown/layout.ts';
import { withoutPrivate } from '#shared/markdown/private.ts';
import { namingOf } from '#shared/pages/directory.ts';
import { readFrontMatter, withFrontMatter } from '#shared/pages/front-matter.ts';
import { pageKind } from '#shared/pages/paths.ts';
import { writeSafely } from '../storage/disk/safe-write.ts';
import { insistOnRoomForFile, placeIn } from './places.ts';

/** Writes a game's page to the file `to`, with its title and without its asides. `kept` are the folders of pages. */
export async function exportGame(page: PageText | undefined, to: string, kept: readonly string[]): Promise<string[]> {
  if (!page || pageKind(page.path) !== 'game') throw new Error('That game is no longer there.');
  if ('fault' in page) throw new Error(page.fault);
  if (kept.some((folder) => placeIn(folder, to) !== null)) {
    throw new Error('An export cannot be kept inside the campaign or the library. Choose another place.');
  }
  insistOnRoomForFile(to);
  const layout = readLayout(page.text);
  const doubts = linesInDoubt(page.path, page.text, layout);
  if (doubts.length > 0) throw new ExportStopped(doubts);
  const title = withoutPrivate(namingOf(readFrontMatter(page.text, true).data).title ?? '').trim();
  const body = withoutPrivate(page.text, layout).replace(/^\n+/, '');
  await writeSafely(to, title ? withFrontMatter(body, ['title'], title) : body);
  return [];
}
