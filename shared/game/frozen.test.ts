/**
 * Every version must open each campaign in fixtures/ to the state and the story that lie beside it. When this fails,
 * mend the code. A report may gain keys, and a new kind of mark needs a new fixture.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exported } from '../export/testing/exported.ts';
import { fixturePath, openFixture } from '../testing/fixtures.ts';
import { report } from './report.ts';
import { KINDS } from './systems.ts';

const FIXTURES = readdirSync(fixturePath(''), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({ name, ...openFixture(name) }));

test('the fixtures hold every kind of mark under every label', () => {
  const kinds = FIXTURES.flatMap(({ ledger }) => ledger.counted().map(({ mark }) => mark.kind));
  expect(new Set(kinds)).toEqual(new Set(KINDS.map(({ kind }) => kind)));
  const text = FIXTURES.flatMap(({ pages }) => pages.map((page) => page.text)).join('\n');
  const isUsed = (label) => new RegExp(`\\*\\*${label}:|^#+ ${label}\\b|\\(#${label} `, 'im').test(text);
  expect(KINDS.flatMap(({ labels }) => labels).filter((label) => !isUsed(label))).toEqual([]);
});

describe.each(FIXTURES)('$name', ({ name, pages, ledger }) => {
  const frozen = (ending: string) => readFileSync(fixturePath(`${name}.${ending}`), 'utf8');

  test('has the same state, and no problem', () => {
    expect(report(ledger)).toMatchObject({ ...JSON.parse(frozen('state.json')), problems: [] });
  });

  test('tells the same story', async () => {
    const files = Object.fromEntries(pages.map(({ path, text }) => [path, text]));
    expect(await exported(files, { style: 'story', contents: false, maps: false })).toBe(frozen('story.md'));
  });
});
