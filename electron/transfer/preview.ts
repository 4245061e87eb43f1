import { entriesIn } from '#shared/export/outline.ts';
import { Directory } from '#shared/pages/directory.ts';
import type { Preview } from '#shared/transfer-api.ts';
import { exportStream, type Exporting } from './export.ts';

const MOST_ENTRIES = 3;
const LONGEST_TEXT = 100_000;

/** The true export of a shorter range, which no doubt stops. EPUB and PDF show as the HTML that they are made from. */
export async function previewOf(exporting: Exporting): Promise<Preview> {
  const { campaign, options } = exporting;
  const entries = entriesIn(new Directory(campaign.paths), options);
  const shown = entries.slice(0, MOST_ENTRIES);
  const format = options.format === 'md' ? 'md' : 'html';
  const { bytes, notes } = await exportStream(
    {
      ...exporting,
      options: { ...options, format, split: false, anyway: true, last: shown.at(-1)?.path },
    },
    'images',
  );
  let text = '';
  for await (const piece of bytes) text += piece;
  if (format === 'md' && text.length > LONGEST_TEXT) text = `${text.slice(0, LONGEST_TEXT)}…`;
  return { text, shown: shown.length, entries: entries.length, notes: [...notes] };
}
