import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { usualOptions, type ExportOptions } from '#shared/export/options.ts';
import { PIXEL, SALT_ROAD } from '#shared/export/testing/salt-road.ts';
import { readFrontMatter } from '#shared/pages/front-matter.ts';
import { readCampaign } from '../storage/read.ts';
import { exportStream, exportTo } from './export.ts';
import { Job } from './job.ts';
import { everything, setUp } from './testing/folders.ts';

const request = (to: string, options: Partial<ExportOptions> = {}, replace = false) => ({
  to,
  replace,
  options: { ...usualOptions(), ...options },
});

test('markdown has its images copied beside it, but not one that holds script', async () => {
  const { root, requests } = setUp(SALT_ROAD);
  const outcome = await requests['export.write'](request(join(root, 'My book.md')));
  expect(readFileSync(join(root, 'My book.md'), 'utf8')).toContain(
    '![A map of the harbour](My%20book-images/old%20map.png)',
  );
  expect(everything(join(root, 'My book-images'))).toEqual({ 'old map.png': PIXEL.toString('latin1') });
  expect(outcome).toMatchObject({ notes: [expect.stringMatching(/hostile.svg is left out, as it holds script/)] });
});

test('an image whose file would give away a true name is numbered', async () => {
  const { root, requests } = setUp({
    'campaign.md': '---\nsortes: 1\n---\n',
    'notes/Émile Crane.md': '---\naliases: [The Fox]\n---\n',
    'journal/1 A.md': 'The Fox bows. ![](../images/%C3%A9mile-smiling.png) ![[inn.png]]',
    'images/émile-smiling.png': PIXEL,
    'images/inn.png': PIXEL,
  });
  await requests['export.write'](request(join(root, 'a.md')));
  expect(readFileSync(join(root, 'a.md'), 'utf8')).toContain('![](a-images/1.png) ![](a-images/inn.png)');
  expect(Object.keys(everything(join(root, 'a-images'))).sort()).toEqual(['1.png', 'inn.png']);
});

test('a file for each entry comes with an index that links to them', async () => {
  const { root, requests } = setUp(SALT_ROAD);
  await requests['export.write'](request(join(root, 'book'), { split: true }));
  const files = everything(join(root, 'book'));
  const entries = ['001 The bell at night.md', '002 A debt in Harrow.md', '003 The ferryman.md'];
  expect(Object.keys(files).sort()).toEqual([...entries, 'Appendix.md', 'The world.md', 'images', 'index.md']);
  expect(files['index.md']).toContain('  - [The ferryman](003%20The%20ferryman.md)');
  expect(files[entries[0]!]).toMatch(/^---\n[^]*---\n\n# The bell at night\n\n## Hook[^]*\(images\/old%20map.png\)/);
});

test('each file has front matter for a site, with a date that is real and past, and no braces to act on', async () => {
  const { root, requests } = setUp({
    'campaign.md': '---\nsortes: 1\n---\n',
    'journal/1 A.md': `---\ntitle: 'No: "yes" #1'\ndate: 2020-02-30\n---\n> **Fact:** Wet <!-- 2021-03-04T20:14:01.120Z -->`,
    'journal/2 B.md': '---\ndate: 3021-01-02\n---\n{% if %} `{{< a >}}` ![](map.png) a | `b | c`\n\n| d |\n|-|',
    'journal/2020-05-06.md': '',
    'images/map.png': PIXEL,
  });
  await requests['export.write'](request(join(root, 'site'), { split: true, site: 'hugo', appendix: false }));
  const files = everything(join(root, 'site')) as Record<string, string>;
  expect(
    ['001-no-yes-1.md', '002-b.md', '003-2020-05-06.md'].map((name) => readFrontMatter(files[name]!).data),
  ).toEqual([
    { title: 'No: "yes" #1', date: '2021-03-04', weight: 1 },
    { title: 'B', weight: 2 },
    { title: '2020-05-06', date: '2020-05-06', weight: 3 },
  ]);
  expect(files['002-b.md']).not.toMatch(/\{[{%]|# B/);
  expect(files['002-b.md']).toContain('![](../images/map.png) a \\| `b | c`\n\n| d |\n|-|');
  expect(files['_index.md']).toContain('[B](002-b/)');
});

test('a book opens with its cover and its cast, whose notes give no more than their names', async () => {
  const { root, requests } = setUp({
    ...SALT_ROAD,
    'campaign.md': '---\nsortes: 1\ncover: old map.png\n---\n',
    'characters/Ilse.md': '---\nportrait: old map.png\n---\nA diver. %%SECRET%%',
    'notes/Never met.md': '',
  });
  await requests['export.write'](request(join(root, 'a.md'), { cast: true, contents: false }));
  const text = readFileSync(join(root, 'a.md'), 'utf8');
  expect(text.slice(0, text.indexOf('## The bell')).trim().split('\n\n')).toEqual([
    '![Cover](a-images/old%20map.png)',
    '# source',
    '## The cast',
    '### Ilse',
    '![Ilse](a-images/old%20map.png)',
    'A diver.',
    '### Synthia',
    'A locksmith with debts.',
    '### People and places',
    '- Mara "Ash" Venn',
  ]);
  expect(text.match(/A locksmith/g)).toHaveLength(1);

  await requests['export.write'](request(join(root, 'a.epub'), { format: 'epub' }));
  expect(readFileSync(join(root, 'a.epub'), 'latin1')).toContain('book/cover.xhtml');
  const preview = (cover: boolean) => requests['export.preview']({ ...usualOptions(), format: 'html', cover });
  expect((await preview(true))?.text).toContain('<div class="cover"><img src="data:image/png');
  expect((await preview(false))?.text).not.toContain('<div class="cover">');
});

test('a copied entry comes as markdown, and as HTML that holds its images', async () => {
  const { requests } = setUp(SALT_ROAD);
  const copied = await requests['export.entry']({ path: 'journal/001 The bell at night.md', options: usualOptions() });
  expect(copied).toEqual({
    markdown: expect.stringMatching(/^# The bell at night\n/),
    html: expect.stringMatching(/<h1>The bell at night[^]*<blockquote>[^]*<img src="data:image\/png/),
  });
  expect(JSON.stringify(copied)).not.toContain('SECRET');
});

test('HTML holds its fonts and images, and asks for nothing else', async () => {
  const { root, requests } = setUp(SALT_ROAD);
  await requests['export.write'](request(join(root, 'book.html'), { format: 'html' }));
  const html = readFileSync(join(root, 'book.html'), 'utf8');
  const loaded = [...html.matchAll(/(?:src="|url\()([^;")]*)/g)].map((found) => found[1]);
  expect(new Set(loaded)).toEqual(new Set(['data:font/woff2', 'data:image/png']));
  expect(html).not.toMatch(/<script|javascript:/);
});

test('an EPUB starts with its bare type, and holds a page for each entry', async () => {
  const { source } = setUp(SALT_ROAD);
  const options = { ...usualOptions(), format: 'epub' } as const;
  const { bytes } = await exportStream({ campaign: readCampaign(source), options, job: new Job() });
  const epub = (await buffer(bytes)).toString('latin1');
  expect(epub.slice(30, 58)).toBe('mimetypeapplication/epub+zip');
  for (const name of ['package.opf', 'entry-3.xhtml', 'images/1.png', 'literata-latin.woff2'])
    expect(epub).toContain(`book/${name}`);
});

test('no image is taken from outside the campaign, and a page that is not text is named', async () => {
  const { root, source, requests } = setUp({
    ...SALT_ROAD,
    'journal/004 Out.md': '![](../../out.png) ![](link.png)',
    'journal/005 Old.md': Buffer.from('caf\xe9', 'latin1'),
  });
  writeFileSync(join(root, 'out.png'), PIXEL);
  symlinkSync(join(root, 'out.png'), join(source, 'images/link.png'));
  const outcome = await requests['export.write'](request(join(root, 'book.md'), { first: 'journal/004 Out.md' }));
  expect(readdirSync(root).sort()).toEqual(['book.md', 'out.png', 'source']);
  expect(JSON.stringify(outcome)).toMatch(
    /005 Old.md is left out. It is not UTF-8.*out.png is left out.*link.png is left out/,
  );
});

test('a file is replaced only when the player says so, and a page of the campaign never', async () => {
  const { root, source, requests } = setUp(SALT_ROAD);
  const to = join(root, 'book.md');
  writeFileSync(to, 'mine');
  expect(await requests['export.write'](request(to))).toEqual({ state: 'exists', path: to });
  expect(readFileSync(to, 'utf8')).toBe('mine');
  expect(await requests['export.write'](request(to, {}, true))).toMatchObject({ state: 'done' });
  for (const page of ['campaign.md', 'journal/book.md']) {
    await expect(requests['export.write'](request(join(source, page), {}, true))).rejects.toThrow(
      'campaign’s own files',
    );
  }
  await expect(requests['export.write'](request(join(root, 'no/book.md')))).rejects.toThrow('does not exist');
});

test.each([{ format: 'md' }, { format: 'epub' }, { split: true }] as const)(
  'an export (%o) that is cancelled half way leaves nothing behind',
  async (options) => {
    const { root, source } = setUp(SALT_ROAD);
    const campaign = readCampaign(source);
    const job = new Job();
    const pause = job.pause.bind(job);
    job.pause = (done, total) => {
      // The last three steps write out the three entries.
      if (done === total - 1) job.cancel();
      return pause(done, total);
    };
    const exporting = { campaign, job, options: { ...usualOptions(), ...options } };
    await expect(exportTo(join(root, 'book'), exporting)).rejects.toThrow('abort');
    expect(readdirSync(root)).toEqual(['source']);
  },
);

test('the preview shows the first entries, and gives way to a later one', async () => {
  const { requests } = setUp({ ...SALT_ROAD, 'journal/004 Later.md': 'Far on.' });
  const [first, second] = await Promise.all([1, 2].map(() => requests['export.preview'](usualOptions())));
  expect(first).toBeNull();
  expect(second).toMatchObject({ shown: 3, entries: 4, text: expect.not.stringContaining('Far on.') });
});

test('the appendix has what a game gives a sheet, whether it is the campaign’s, the library’s or bundled', async () => {
  const sheet = (row: string) => `## Sheet\n\n| Name | Kind | Starts at | Limits |\n|-|-|-|-|\n${row}\n`;
  const { root, library, requests } = setUp({
    'campaign.md': '---\nsortes: 1\ngame: [Shared, ironsworn]\n---\n',
    'games/Own.md': sheet('| Grit | track | 3 | 0 to 4 |'),
    'characters/Ilse.md': '',
    'journal/1 A.md': 'She sets out.',
  });
  mkdirSync(join(library, 'games'), { recursive: true });
  writeFileSync(join(library, 'games/Shared.md'), sheet('| Calling | text | Witch %%and spy%% | |'));
  await requests['export.write'](request(join(root, 'book.md'), { appendix: true }));
  const book = readFileSync(join(root, 'book.md'), 'utf8');
  for (const line of ['Grit: 3 of 4', 'Calling: Witch', 'Momentum: 2 of 10']) expect(book).toContain(`- ${line}\n`);
});

test('a Datasworn file is a game, so that progress typed by hand is a mark in the book', async () => {
  const { root, requests } = setUp({
    'campaign.md': '---\nsortes: 1\n---\n',
    'games/own.json': JSON.stringify({ _id: 'own', type: 'ruleset', datasworn_version: '0.1.0' }),
    'journal/1 A.md': 'Dusk.\n\n> **Progress:** Bonds track → **+2 ticks**\n',
  });
  await requests['export.write'](request(join(root, 'book.md'), usualOptions('story')));
  expect(readFileSync(join(root, 'book.md'), 'utf8')).not.toContain('ticks');
});
