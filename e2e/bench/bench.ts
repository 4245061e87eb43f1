/**
 * `npm run bench [-- --seed N --only PART,PART]` times the built app beside a bare CodeMirror and TiddlyWiki, and
 * prints the ratios as markdown. docs/speed.md gives the method.
 */
import { parseArgs } from 'node:util';
import { timeCommandLine } from './command-line.ts';
import { timeLongLines } from './long-lines.ts';
import { timeMaps } from './maps.ts';
import { timeMentions } from './mentions.ts';
import { timeOpening } from './opening.ts';
import { timePlay } from './play.ts';
import { report } from './report.ts';
import { Rig } from './rig.ts';
import { timeViews } from './views.ts';
import { timeWaits } from './waits.ts';

const PARTS = {
  opening: timeOpening,
  play: timePlay,
  lines: timeLongLines,
  views: timeViews,
  mentions: timeMentions,
  maps: timeMaps,
  waits: timeWaits,
  cli: timeCommandLine,
};

const { values } = parseArgs({ options: { seed: { type: 'string', default: '2' }, only: { type: 'string' } } });
const rig = await Rig.build(Number(values.seed));
try {
  for (const [name, time] of Object.entries(PARTS)) {
    if (values.only && !values.only.split(',').includes(name)) continue;
    const began = performance.now();
    await time(rig);
    console.error(`Timed ${name} in ${Math.round((performance.now() - began) / 1000)} s`);
  }
} finally {
  console.log(report(rig));
  await rig.dispose();
}
