import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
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
import marks from '#shared/marks/drawing/marks.css?raw';
import book from './book.css?raw';
import paper from './paper.css?raw';

export interface Font {
  readonly family: string;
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

const LITERATA = SCRIPTS.flatMap(([script, normal, italic]): Font[] => [
  { family: 'Literata', name: `literata-${script}.woff2`, style: 'normal', range: ranges[script], data: normal },
  { family: 'Literata', name: `literata-${script}-italic.woff2`, style: 'italic', range: ranges[script], data: italic },
]);

/** Inter is for the small print of marks. Other scripts than Latin take the reader's own sans serif there. */
export const FONTS: readonly Font[] = [
  ...LITERATA,
  { family: 'Inter', name: 'inter-latin.woff2', style: 'normal', range: ranges.latin, data: inter },
];

const NOTICE = `/* Literata: Copyright 2017 The Literata Project Authors. Inter: Copyright 2020 The Inter Project Authors.
   Both are under the SIL Open Font License 1.1. */`;

/** The book's style sheet, with each font at the address that `href` gives it. */
export function bookStyle(href: (font: Font) => string): string {
  const face = (font: Font): string =>
    `@font-face { font-family: ${font.family}; font-style: ${font.style}; font-weight: 200 900; ` +
    `src: url(${href(font)}); unicode-range: ${font.range}; }`;
  return [NOTICE, ...FONTS.map(face), marks, book].join('\n');
}

/** All that a page of HTML needs, fonts included. */
export const PAGE_STYLE = bookStyle((font) => font.data) + paper;
