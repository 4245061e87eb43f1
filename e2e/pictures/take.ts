/** `npm run screenshots` takes the manual's pictures in the real window. */
import { join } from 'node:path';
import { ROOT } from '../../build/project.js';
import { Sortes } from '../harness/sortes.ts';
import { crawlTheFen } from './hex-crawl.ts';
import { playTheSample } from './sample.ts';
import { playStarforged } from './starforged.ts';

export type Shoot = (name: string, scheme: 'light' | 'dark') => Promise<void>;

for (const play of [playTheSample, playStarforged, crawlTheFen]) {
  const app = new Sortes('desktop');
  const shoot: Shoot = async (name, scheme) => {
    await app.scheme(scheme);
    await app.page.mouse.move(0, 0);
    await app.page.getByText('Saved', { exact: true }).waitFor();
    await app.page.evaluate(() => document.fonts.ready);
    await app.page.screenshot({ path: join(ROOT, 'docs/pictures', `${name}.png`), animations: 'disabled' });
  };
  try {
    await play(app, shoot);
  } finally {
    await app.dispose();
  }
}
