import { asOneFile } from '../book-files.ts';
import { openBook } from '../book.ts';
import { drawMarks, htmlFormat } from '../html.ts';
import { markdownFormat } from '../markdown.ts';
import { usualOptions, type ExportOptions } from '../options.ts';

/** A campaign of these files as one file of markdown or HTML. */
export async function exported(files: Record<string, unknown>, chosen: Partial<ExportOptions> = {}) {
  const options = { ...usualOptions(chosen.style), ...chosen };
  const read = async (path: string) => ({ path, size: 0, modified: 0, text: String(files[path]) });
  const html = options.format === 'html';
  const book = await openBook({ name: 'Book', paths: Object.keys(files), read }, options, {
    image: () => ({ href: 'images/1.png' }),
    maps: {
      image: () => Promise.reject(new Error('there are no images here')),
      keep: (name) => ({ href: encodeURI(`${name}.svg`) }),
    },
    pause: async () => {},
    ...(html && { drawMarks }),
  });
  let text = '';
  const format = html ? htmlFormat('', (href) => href) : markdownFormat;
  for await (const piece of asOneFile(book, format, options.contents)) text += piece;
  return text;
}
