/** The files of an EPUB 3, less its pictures and fonts. */
import type { BookFile } from './book-files.ts';
import type { Book } from './book.ts';
import { contentsList, coverPage, escapeHtml, sectionHtml, titlePage, type ImageSource } from './html.ts';
import type { Section } from './sections.ts';

/** A picture, font or style sheet, by its path beside the pages. */
export interface Resource {
  readonly href: string;
  readonly type: string;
}

export const EPUB_FOLDER = 'book';
export const EPUB_STYLE = 'book.css';

const XML = '<?xml version="1.0" encoding="utf-8"?>\n';

export const EPUB_CONTAINER: BookFile = {
  name: 'META-INF/container.xml',
  text: `${XML}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="${EPUB_FOLDER}/package.opf" media-type="application/oebps-package+xml" /></rootfiles>
</container>
`,
};

function page({ language }: Book, id: string, title: string, body: string): BookFile {
  const text = `${XML}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="${language}" xml:lang="${language}">
<head><title>${escapeHtml(title)}</title><link rel="stylesheet" type="text/css" href="${EPUB_STYLE}" /></head>
<body>
${body}</body>
</html>
`;
  return { name: `${EPUB_FOLDER}/${id}.xhtml`, text };
}

export function epubSection(book: Book, section: Section, source: ImageSource): BookFile {
  return page(book, section.id, section.title, sectionHtml(section, source));
}

interface Edition {
  readonly contents: boolean;
  readonly resources: readonly Resource[];
  /** The ids of the sections that hold a drawing, such as a die. The package has to name them. */
  readonly drawn: ReadonlySet<string>;
  readonly uuid: string;
  readonly made: Date;
}

/** The cover, the title page, the contents and the package. A reader's own contents are there even without the page. */
export function epubFrame(book: Book, edition: Edition): BookFile[] {
  const title = { kind: 'world', id: 'title', title: book.title, depth: 0 } as const;
  const list = contentsList(book.outline.length > 0 ? book : { ...book, outline: [title] }, ({ id }) => `${id}.xhtml`);
  const ids = book.outline.map(({ id }) => id);
  const cover = coverPage(book, (href) => edition.resources.find((each) => each.href === href)?.href);
  const coverAt = edition.resources.findIndex(({ href }) => href === book.cover);
  const opening = cover ? ['cover', 'title'] : ['title'];
  const item = (id: string): string =>
    `<item id="${id}" href="${id}.xhtml" media-type="application/xhtml+xml"${edition.drawn.has(id) ? ' properties="svg"' : ''} />`;
  const manifest = [
    '<item id="contents" href="contents.xhtml" media-type="application/xhtml+xml" properties="nav" />',
    ...[...opening, ...ids].map(item),
    ...edition.resources.map(
      ({ href, type }, at) =>
        `<item id="file-${at}" href="${href}" media-type="${type}"${at === coverAt ? ' properties="cover-image"' : ''} />`,
    ),
  ];
  const spine = [...opening, ...(edition.contents ? ['contents'] : []), ...ids].map(
    (id) => `<itemref idref="${id}" />`,
  );
  const text = `${XML}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">urn:uuid:${edition.uuid}</dc:identifier>
<dc:title>${escapeHtml(book.title)}</dc:title>
<dc:language>${book.language}</dc:language>
${book.author ? `<dc:creator>${escapeHtml(book.author)}</dc:creator>` : ''}
<meta property="dcterms:modified">${edition.made.toISOString().replace(/\.\d+/, '')}</meta>
${cover && `<meta name="cover" content="file-${coverAt}" />`}
</metadata>
<manifest>
${manifest.join('\n')}
</manifest>
<spine>
${spine.join('\n')}
</spine>
</package>
`;
  return [
    ...(cover ? [page(book, 'cover', 'Cover', cover)] : []),
    page(book, 'title', book.title, titlePage(book)),
    page(book, 'contents', 'Contents', `<nav epub:type="toc">\n<h2>Contents</h2>\n${list}</nav>\n`),
    { name: `${EPUB_FOLDER}/package.opf`, text },
  ];
}
