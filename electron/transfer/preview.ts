import { entriesIn } from '#shared/export/outline.ts';
import type { Preview } from '#shared/export/requests.ts';
import { Directory } from '#shared/pages/directory.ts';
import { exportStream, type Exporting } from './export.ts';

const MOST_ENTRIES = 3;
const LONGEST_PAGE = 30_000;

/** The true export of a shorter range. A long entry is cut once its asides are out, so that none is cut open. */
export async function previewOf(exporting: Exporting): Promise<Preview> {
  const { campaign, options } = exporting;
  const entries = entriesIn(new Directory(campaign.paths), options);
  const shown = entries.slice(0, MOST_ENTRIES);
  const format = options.format === 'md' ? 'md' : 'html';
  const { bytes, notes } = await exportStream({
    ...exporting,
    options: { ...options, format, split: false, last: shown.at(-1)?.path },
  });
  let text = '';
  for await (const piece of bytes)
    text += format === 'md' && piece.length > LONGEST_PAGE ? `${piece.slice(0, LONGEST_PAGE)}…\n` : piece;
  return { text, shown: shown.length, entries: entries.length, notes: [...notes] };
}
