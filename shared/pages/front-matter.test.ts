import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bodyOf } from '../markdown/front-matter.ts';
import { readFrontMatter, withFrontMatter } from './front-matter.ts';

const PAGE = '---\n# mine\nagent: 007   # licensed\noracle:\n  usual: 4d6 # for now\n  aspects: off\n---\nText\n';

describe('setting a value', () => {
  test('touches that value alone', () => {
    expect(withFrontMatter(PAGE, ['oracle', 'usual'], 'd100')).toBe(PAGE.replace('4d6', 'd100'));
  });

  test('adds a key beside its neighbours, and a section at the end', () => {
    expect(withFrontMatter(PAGE, ['oracle', 'interrupts'], false)).toBe(
      PAGE.replace('off\n', 'off\n  interrupts: false\n'),
    );
    expect(withFrontMatter(PAGE, ['skills', 'xp'], [0, 5])).toBe(PAGE.replace('off\n', 'off\nskills:\n  xp: [0, 5]\n'));
  });

  test('removes a key with its line', () => {
    expect(withFrontMatter(PAGE, ['agent'], undefined)).toBe(PAGE.replace('agent: 007   # licensed\n', ''));
  });

  test('replaces a list written on several lines', () => {
    expect(withFrontMatter('---\naliases:\n  - a\n  - b\nz: 1\n---\n', ['aliases'], ['c'])).toBe(
      '---\naliases: [c]\nz: 1\n---\n',
    );
  });

  test('refuses front matter that is broken', () => {
    expect(() => withFrontMatter('---\na: [1\n---\n', ['b'], 2)).toThrow('cannot be read');
  });

  test('reads back any values, and leaves the text below as it was', () => {
    const keys = fc.constantFrom(['title'], ['aliases'], ['oracle', 'usual'], ['oracle', 'new'], ['skills', 'pace']);
    const value = fc.oneof(fc.string({ unit: 'grapheme' }), fc.integer(), fc.boolean(), fc.array(fc.string()));
    const start = fc.constantFrom(
      PAGE,
      'Text\n',
      '---\n---\nText\n',
      '---\noracle: {usual: 4d6}\n---\nText\n',
      '---\noracle:\n---\nText\n',
    );
    fc.assert(
      fc.property(start, fc.array(fc.tuple(keys, value), { maxLength: 5 }), (text, edits) => {
        for (const [path, given] of edits) {
          text = withFrontMatter(text, path, given);
          expect(path.reduce((data, key) => data[key], readFrontMatter(text).data)).toEqual(given);
        }
        expect(bodyOf(text).trimStart()).toBe('Text\n');
      }),
    );
  });
});

describe('reading', () => {
  test('keeps a title as it was typed', () => {
    expect(readFrontMatter('---\ntitle: 007\n---\n', true).data).toEqual({ title: '007' });
  });

  test('does not take a story that opens with a rule for front matter', () => {
    const story = '---\n\nIt was dark.\n\n---\n\nThen dawn.';
    expect(bodyOf(story)).toBe(story);
  });

  test('gives data or a fault for any text', () => {
    const piece = fc.constantFrom('a:', ' ', '\n', '- ', '[', '{', '"', '&x ', '*x', '!!', '|', '#', '? ', '\t', '1');
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const { data, fault } = readFrontMatter(`---\nkey: ${pieces.join('')}\n---\n`);
        expect(fault ? Object.keys(data).length === 0 : Object.keys(data).length > 0).toBe(true);
      }),
    );
  });
});

test.each([
  ['# My game\n\n---\nsortes: 1\n---\n', 'very first line'],
  ['\n---\ntags: a\nTitle: Dawn\n---\n', 'very first line'],
  ['---\nsortes: 1\n', 'between two lines of ---'],
  ['---\na: 1\nb:\n\tc: 2\n---\n', 'See line 4.'],
  ['---\na: 1\nb:\u00a02\nc: 3\n---\n', 'line 3 has a no-break space'],
  ['---\nsortes:1\n---\n', 'a colon, a space'],
])('%j is not passed over in silence', (text, cause) => {
  expect(readFrontMatter(text)).toMatchObject({ fault: expect.stringContaining(cause) });
  expect(readFrontMatter(text).data).toEqual({});
});

test.each(['# Dawn\n\n---\nDay: 3\n---\n', '```\n---\ntitle: A\n---\n```\n', '---\n# to come\n---\n', '---\n---\n'])(
  '%j has no fault',
  (text) => expect(readFrontMatter(text)).toEqual({ data: {} }),
);

test('text of several lines is set and read back as it is, wherever it stands', () => {
  const lines = fc.array(fc.constantFrom('', ' ', '- Age: {3d20}', '---', '> **Fact:** "Lame"', 'Wants'), {
    maxLength: 5,
  });
  const starts = ['', '---\na:\n  b: |\n    old\n  c: 1\n---\n', '---\na: {c: 1}\n---\n', '---\na:\n  b: old\n---\n'];
  fc.assert(
    fc.property(lines, fc.constantFrom(...starts), (each, start) => {
      const text = `${each.join('\n')}\nEnd`;
      expect(readFrontMatter(withFrontMatter(start, ['a', 'b'], text), true).data).toMatchObject({ a: { b: text } });
    }),
  );
});
