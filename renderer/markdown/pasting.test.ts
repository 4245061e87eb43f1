import { expect, test } from 'vitest';
import { fromHtml } from './from-html.ts';
import { isFormatted } from './pasting.ts';

test('a blog’s headings, emphasis, links and quotes become markdown', () => {
  const html =
    '<style>p{color:red}</style><h2>The ford</h2><p>She <em>never</em> paid the <a href="https://example.org/toll">toll</a>.' +
    '<img src="data:image/png;base64,AAAA"></p><blockquote><b>Stop</b>, <s>thief</s></blockquote>';
  expect(fromHtml(html)).toBe(
    '## The ford\n\nShe *never* paid the [toll](https://example.org/toll).\n\n> **Stop**, ~~thief~~',
  );
});

test('a word processor’s styles become emphasis, and its wrapper does not', () => {
  const html =
    '<b style="font-weight:normal"><p><span style="font-weight:400">A </span><span style="font-weight:700">cold </span>' +
    '<span style="font-style:italic">night</span></p></b>';
  expect(fromHtml(html)).toBe('A **cold** *night*');
});

test('lists keep their numbers and their depth', () => {
  const html = '<ol start="3"><li><p>Rope</p></li><li>Food<ul><li>eels</li></ul></li></ol>';
  expect(fromHtml(html)).toBe('3. Rope\n4. Food\n   - eels');
});

test('words that look like markup stay words', () => {
  expect(fromHtml('<p><i>Two</i> *stars* and [[brackets]]</p>')).toBe('*Two* \\*stars\\* and \\[\\[brackets\\]\\]');
});

test.each([
  ['formatted words', '<p>A <b>cold</b> night</p>', 'A cold night', true],
  ['bare words', '<span style="color:red">**cold**</span>', '**cold**', false],
  ['a spreadsheet', '<table><tr><td><b>1</b></td></tr></table>', '1', false],
  ['a code editor', '<div style="white-space: pre;"><b># Title</b></div>', '# Title', false],
  ['an address', '<a href="https://example.org">A page</a>', 'https://example.org', false],
])('the clipboard of %s is converted or left plain', (_, html, plain, converted) => {
  expect(isFormatted(html, plain)).toBe(converted);
});
