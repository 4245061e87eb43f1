import cyrillicItalic from '@fontsource-variable/literata/files/literata-cyrillic-wght-italic.woff2?inline';
import cyrillic from '@fontsource-variable/literata/files/literata-cyrillic-wght-normal.woff2?inline';
import greekItalic from '@fontsource-variable/literata/files/literata-greek-wght-italic.woff2?inline';
import greek from '@fontsource-variable/literata/files/literata-greek-wght-normal.woff2?inline';
import latinItalic from '@fontsource-variable/literata/files/literata-latin-wght-italic.woff2?inline';
import latin from '@fontsource-variable/literata/files/literata-latin-wght-normal.woff2?inline';
import latinExtItalic from '@fontsource-variable/literata/files/literata-latin-ext-wght-italic.woff2?inline';
import latinExt from '@fontsource-variable/literata/files/literata-latin-ext-wght-normal.woff2?inline';
import vietnameseItalic from '@fontsource-variable/literata/files/literata-vietnamese-wght-italic.woff2?inline';
import vietnamese from '@fontsource-variable/literata/files/literata-vietnamese-wght-normal.woff2?inline';
import ranges from '@fontsource-variable/literata/unicode.json';
import book from './book.css?raw';
import paper from './paper.css?raw';

export interface Font {
  readonly name: string;
  readonly style: 'normal' | 'italic';
  readonly range: string;
  /** The whole file, as a `data:` address. */
  readonly data: string;
}

const SCRIPTS = [
  ['vietnamese', vietnamese, vietnameseItalic],
  ['greek', greek, greekItalic],
  ['cyrillic', cyrillic, cyrillicItalic],
  ['latin-ext', latinExt, latinExtItalic],
  ['latin', latin, latinItalic],
] as const;

export const FONTS = SCRIPTS.flatMap(([script, normal, italic]): Font[] => [
  { name: `literata-${script}.woff2`, style: 'normal', range: ranges[script], data: normal },
  { name: `literata-${script}-italic.woff2`, style: 'italic', range: ranges[script], data: italic },
]);

const NOTICE = '/* Literata: Copyright 2017 The Literata Project Authors, under the SIL Open Font License 1.1. */';

/** The book's style sheet, with each font at the address that `href` gives it. */
export function bookStyle(href: (font: Font) => string): string {
  const face = (font: Font): string =>
    `@font-face { font-family: Literata; font-style: ${font.style}; font-weight: 200 900; ` +
    `src: url(${href(font)}); unicode-range: ${font.range}; }`;
  return [NOTICE, ...FONTS.map(face), book].join('\n');
}

/** All that a page of HTML needs, fonts included. */
export const PAGE_STYLE = bookStyle((font) => font.data) + paper;
