import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Book } from '#shared/export/book.ts';
import { EPUB_CONTAINER, EPUB_FOLDER, EPUB_STYLE, epubFrame, epubSection, type Resource } from '#shared/export/epub.ts';
import type { Gallery } from './gallery.ts';
import { bookStyle, FONTS } from './styles.ts';
import { zipped } from './zip-writer.ts';

export function epubOf(book: Book, gallery: Gallery, contents: boolean): Readable {
  return zipped(async (zip, add) => {
    const put = (name: string, content: string | Uint8Array, compress = true): Promise<void> =>
      add(name, Readable.from(Buffer.from(content)), { compress });
    const resources: Resource[] = [];
    const drawn = new Set<string>();
    const putResource = (href: string, type: string, content: string | Uint8Array): Promise<void> => {
      resources.push({ href, type });
      return put(`${EPUB_FOLDER}/${href}`, content, typeof content === 'string');
    };

    // Readers know an EPUB by this file: first, not compressed, and with no extra fields.
    zip.addBuffer(Buffer.from('application/epub+zip'), 'mimetype', { compress: false, forceDosTimestamp: true });
    await put(EPUB_CONTAINER.name, EPUB_CONTAINER.text);
    for await (const section of book.sections) {
      const { name, text } = epubSection(book, section, (href) => (gallery.read(href) ? href : undefined));
      if (text.includes('<svg ')) drawn.add(section.id);
      await put(name, text);
    }
    for (const path of gallery.paths) {
      const image = gallery.read(path);
      if (image) await putResource(path, image.type, image.bytes);
    }
    for (const { name, data } of FONTS) {
      await putResource(name, 'font/woff2', Buffer.from(data.slice(data.indexOf(',') + 1), 'base64'));
    }
    await putResource(
      EPUB_STYLE,
      'text/css',
      bookStyle((font) => font.name),
    );
    for (const { name, text } of epubFrame(book, {
      contents,
      resources,
      drawn,
      uuid: randomUUID(),
      made: new Date(),
    })) {
      await put(name, text);
    }
  });
}
