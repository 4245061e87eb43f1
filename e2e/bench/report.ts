import { cpus, totalmem } from 'node:os';
import type { Rig } from './rig.ts';
import { TIDDLYWIKI } from './rivals.ts';
import { quantile } from './stopwatch.ts';

/** A figure, the one that it is held against, the most that their ratio should be, and the quantile if not the median. */
type Target = readonly [figure: string, against: string, most: number, share?: number];

const TARGETS: Target[] = [
  ...['cold', 'warm', 'third visit'].flatMap((cache): Target[] => [
    [`Open L, ${cache}`, `Open TiddlyWiki, ${cache}`, 0.35],
    [`Open SL, ${cache}`, `Open TiddlyWiki, ${cache}`, 0.35],
    [`Open XL, ${cache}`, `Open L, ${cache}`, 1.5],
    [`Whole ledger L, ${cache}`, `Open TiddlyWiki, ${cache}`, cache === 'cold' ? 1.5 : 0.5],
  ]),
  ...['L', 'XL', 'SL', 'X'].flatMap((size): Target[] => [
    [`Key ${size}`, size === 'X' ? 'Key floor X' : 'Key floor', 1.25],
    [`Key ${size}`, size === 'X' ? 'Key floor X' : 'Key floor', 1.5, 0.95],
  ]),
  ['Key L, two panes', 'Key floor', 1.25],
  ['Key while XL is being read', 'Key floor', 2],
  ...['L', 'XL'].flatMap((size): Target[] => [
    [`Roll ${size}`, 'Key floor', 3],
    [`Move S${size}`, 'Key floor', 3],
    [`Card S${size}`, 'Key floor', 3],
    [`Switch entry ${size}`, 'Key floor', 5],
  ]),
  ...['A sheet', 'A skill’s record', 'The odds page', 'A new entry', 'The story so far', 'A note’s mentions'].map(
    (view): Target => [`${view}, XL`, 'Key floor', 12],
  ),
  ['A map, SXL', 'Key floor', 12],
  ['Rename a character, until play goes on, XL', 'Key floor', 20],
  ['Open, 1,000 names', 'Open, links alone', 1.15],
  ['Whole ledger, 1,000 names', 'Whole ledger, links alone', 1.15],
  ['Key, 1,000 names', 'Key, links alone', 1.15],
  ['Key, 1,000 names all found', 'Key, links alone', 1.15],
  ['Key beside a large map', 'Key, no map', 1.15],
  ['Frame while a large map pans', 'Frame at rest', 2, 0.95],
  ['Frame while it pans with every pin in view', 'Frame at rest', 2, 0.95],
  ['Search L', 'Search TiddlyWiki', 0.5],
  ['Export L as Markdown', 'Export TiddlyWiki as HTML', 0.06],
  ['Export L as HTML', 'Export TiddlyWiki as HTML', 0.25],
  ['Memory L (MB)', 'Memory floor (MB)', 1.3],
  ...[
    'Whole ledger #, cold',
    'Memory # (MB)',
    'Search #',
    'Export # as Markdown',
    'Export # as HTML',
    'sortes export # as html (MB)',
  ].map((name): Target => [name.replace('#', 'XL'), name.replace('#', 'L'), 10]),
];

const round = (value: number) => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });

export function report({ samples, seed, chromiumVersion }: Rig): string {
  const of = (name: string, share = 0.5) => quantile(samples.get(name) ?? [], share);
  const ratios = TARGETS.filter(([figure, against]) => samples.has(figure) && samples.has(against)).map(
    ([figure, against, most, share]) => {
      const [ours, theirs] = [of(figure, share), of(against, share)];
      const ratio = ours / theirs;
      return `| ${figure}${share ? ', 95th percentile' : ''} | ${round(ours)} | ${against} | ${round(theirs)} | ${ratio.toFixed(ratio < 0.1 ? 3 : 2)} | ${most} | ${ratio <= most ? 'met' : '**missed**'} |`;
    },
  );
  const used = new Set(TARGETS.filter(([figure, against]) => samples.has(figure) && samples.has(against)).flat());
  const others = [...samples.keys()]
    .filter((name) => !used.has(name))
    .map((name) => `| ${name} | ${round(of(name))} |`);
  return [
    `Seed ${seed}; ${cpus().length} cores of ${cpus()[0]?.model}; ${Math.round(totalmem() / 2 ** 30)} GB; Chromium ${chromiumVersion}; Node ${process.versions.node}; ${TIDDLYWIKI}. Medians, in ms unless marked.`,
    ['| Sortes | | Against | | Ratio | At most | |', '|---|--:|---|--:|--:|--:|---|', ...ratios].join('\n'),
    ['| Also timed | |', '|---|--:|', ...others].join('\n'),
  ].join('\n\n');
}
