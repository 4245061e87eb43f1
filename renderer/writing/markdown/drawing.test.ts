import fc from 'fast-check';
import { expect, test } from 'vitest';
import { definitionOf, definitions } from './definitions.ts';
import { drawRanges } from './drawing.ts';
import { drawn, MARK, ROLL, stateOf } from './testing/pages.ts';

test.each([
  ['## The gate ##', 'The gate', 'md-h2'],
  ['The gate\n===', 'The gate', 'md-h1'],
  ['*a* and _b_', 'a and b', 'md-emphasis'],
  ['***both***', 'both', 'md-strong'],
  ['~~gone~~', 'gone', 'md-struck'],
  ['a ==bright== b == c', 'a bright b == c', 'md-highlight'],
  ['`*code*`', '*code*', 'md-code'],
  ['[the *site*](https://example.com "Home")', 'the site', 'md-web-link'],
  ['<https://example.com>', 'https://example.com', 'md-web-link'],
  ['> one\n> > two', 'one\ntwo', 'md-quote'],
  ['> [!warning] Ice\n> Thin', 'warningIce\nThin', 'md-callout'],
  ['- a\n  - b\n    more\n\n3. c', '•a\n◦b\nmore\n\n3.c', 'md-hanging'],
  ['- [x] rope', '<Checkbox>rope', 'md-done'],
  ['```js\n*a*\n```', 'js\n*a*', 'md-code-line'],
  ['> ```\n> *a*\n> ```', '\n*a*', 'md-code-line'],
  ['***', '***', 'md-rule'],
  ['a `iv-ooc:Look it up`', 'a `iv-ooc:Look it up`', 'md-aside'],
  ['a %%secret%% <!-- b -->', 'a %%secret%% <!-- b -->', 'md-aside'],
  ['| a      | b |\n|---|--:|\n| c | d |', '| a | b |\n\n| c | d |', 'md-cell'],
  ['`iv-meter:Supply|3|2` \\*', 'Supply → 3 to 2 *', undefined],
  ['```iron-vault-mechanics\nmeter "health" from=4 to=3\n```', '<Mechanics>', 'md-collapsed'],
  ['Sworn.\n```iron-vault-track\n\n```', 'Sworn.', 'md-collapsed'],
  ['> Gear\n> ```iron-vault-character-assets\n> ```', 'Gear', 'md-collapsed'],
  ['![](images/a.png) ![[a b.png|200]]', '<Picture> <Picture>', undefined],
  ['![Map](https://example.com/a.png)', 'Not loaded, as it is outside the campaign: Map', undefined],
])('%j reads as %j', (text, read, name) => {
  const page = drawn(text);
  expect(page.read).toBe(read);
  if (name) expect(page.styled).toHaveProperty(name);
});

test('a roll after an exclamation mark is no image', () => {
  expect(drawn(`Ambush!${ROLL}`).read).toBe(`Ambush!${drawn(ROLL).read}`);
});

test('syntax shows only where the cursor is', () => {
  expect(drawn('# Title\n\n**on‸e** and **two**').read).toBe('Title\n\n**one** and two');
  expect(drawn('# Ti‸tle\n\n**one**').read).toBe('# Title\n\none');
  expect(drawn('‸- a\n- b').read).toBe('- a\n•b');
  expect(drawn('- ‸a').read).toBe('•a');
});

test('what only looks like syntax stays as it is', () => {
  for (const text of ['[an aside]', '2 * 3 * 4', 'snake_case_name', '#tag', '100% sure', 'Words\n-']) {
    expect(drawn(text)).toMatchObject({ read: text, styled: expect.toSatisfy((all) => Object.keys(all).length === 0) });
  }
});

test('a link or an image can take its address from a label', () => {
  const { read, attributes } = drawn(
    '[the *toll*][Ford] [ford][] [ford] [map][none] [hid] ![Map][map]\n\n[FORD]: <https://a.example>\n[ford]: https://b.example\n[map]: a.png\n%%\n[hid]: https://c.example\n%%',
  );
  expect(read.split('\n')[0]).toBe('the toll ford ford [map][none] [hid] <Picture>');
  expect(attributes.slice(0, 3).map((each) => each['data-address'])).toEqual(Array(3).fill('https://a.example'));
});

test('a label follows the line that defines it, and other typing does not read the page again', () => {
  const state = stateOf('[a]\n\n[a]: https://a.example');
  expect(definitionOf(state, 'a')).toBe('https://a.example');
  const typed = state.update({ changes: { from: 0, insert: 'See ' } }).state;
  expect(typed.field(definitions)).toBe(state.field(definitions));
  expect(definitionOf(state.update({ changes: { from: 6, to: 7, insert: 'b' } }).state, 'a')).toBeUndefined();
});

test('only the web and mail can be opened', () => {
  const links = ['https://a.example', 'www.b.example', 'mailto:c@d.example', 'file:///a', 'javascript:a', 'a.md'];
  const { attributes } = drawn(links.map((link) => `[go](${link})`).join(' '));
  expect(attributes.flatMap((each) => each['data-address'] ?? [])).toEqual([
    'https://a.example',
    'https://www.b.example',
    'mailto:c@d.example',
  ]);
});

test('marks are left alone, and prose straight under one is no quote', () => {
  const { read, styled } = drawn(
    `${MARK}\nShe *counts* ${ROLL}.\n\n## Hook: The *bell* <!-- 2027-01-02T20:14:05.121Z -->`,
  );
  expect(read).toBe(`${MARK}\nShe counts ${ROLL}.\n\n## Hook: The bell <!-- 2027-01-02T20:14:05.121Z -->`);
  expect(Object.keys(styled).sort()).toEqual(['md-emphasis', 'md-h2', 'md-heading']);
});

test.each(['```', '~~~js', '<!-- note', '%% note', '<script>', '<div>'])(
  'an unclosed %s spoils nothing below it',
  (opening) => {
    const { read, styled } = drawn(`${opening}\n\n**bold**\n\n${MARK}\n\n# End`);
    expect(read).toBe(`${opening}\n\nbold\n\n${MARK}\n\nEnd`);
    expect(styled['md-code-line']).toBeUndefined();
    expect(styled['md-aside']).toEqual(opening.includes('note') ? [opening] : undefined);
  },
);

test('an aside may run over paragraphs', () => {
  expect(drawn('a %%one\n\ntwo%% b `%%` c').styled['md-aside']).toEqual(['%%one', 'two%%']);
});

test('nothing outside the visible lines is drawn', () => {
  const state = stateOf('**a**\n\n'.repeat(500));
  expect(drawRanges(state, [{ from: 700, to: 705 }]).decorations.size).toBe(3);
});

test('any text can be drawn, and no line break is ever hidden', () => {
  const signs = '* ** ` ``` [ ] ]( ) ![ [[ ]] > - 1. # | --- %% <!-- --> \\ == a a.png [x] [!a]'.split(' ');
  const piece = fc.constantFrom(...signs, ' ', ' ', '\n', '\n', MARK, ROLL);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
      const text = `${pieces.join('')}\n\n‸.`;
      expect(drawn(text).read.split('\n')).toHaveLength(text.split('\n').length);
    }),
  );
});
