/** From navigation to an editable entry and a whole ledger, and what is then held in memory. */
import { busyFor, rest, type Rig } from './rig.ts';
import { timeKeys } from './stopwatch.ts';

const ROUNDS = 5;
/** A cold opening varies the most, so it is timed more often. */
const COLD_ROUNDS = 11;
/** XL takes long to read cold. */
const XL_ROUNDS = 3;
const IDLE_ROUNDS = 3;

export async function timeOpening(rig: Rig): Promise<void> {
  // The subjects take turns, so that a slow minute on the machine falls on them all.
  for (let round = 0; round < COLD_ROUNDS; round++) {
    for (const subject of ['floor', 'TiddlyWiki', 'L', 'SL', 'XL'] as const) {
      if (subject === 'XL' && round >= XL_ROUNDS) continue;
      const profile = await rig.profile();
      // Chromium stores compiled code on the second visit, and uses it from the third.
      for (const cache of round < ROUNDS ? ['cold', 'warm', 'third visit'] : ['cold']) {
        const opened = await rig.open(subject, profile);
        const [editable, whole] = await opened.times();
        rig.note(`Open ${subject}, ${cache}`, editable!);
        if (whole) rig.note(`Whole ledger ${subject}, ${cache}`, whole);
        await rest(opened.page);
        if (cache === 'warm') rig.note(`Memory ${subject} (MB)`, await rig.rendererMemory(opened.page));
        if (cache === 'warm' && round < IDLE_ROUNDS && (subject === 'floor' || subject === 'L'))
          rig.note(`Idle work in 10 s, ${subject}`, await busyFor(opened.page, 10_000));
        await opened.close();
      }
      await profile.close();
    }
  }

  const profile = await rig.profile();
  const reading = await rig.open('XL', profile);
  await reading.page.waitForSelector('.cm-content:focus');
  while (await reading.page.locator('aside[aria-busy=true]').count()) {
    rig.note('Key while XL is being read', ...(await timeKeys(reading.page, 5)));
  }
  await reading.close();
  await profile.close();

  for (let round = 0; round < 3; round++) {
    for (const size of ['L', 'SL', 'XL'] as const) {
      rig.note(`Electron: launch to an editable entry, ${size}`, (await rig.openWindow(size)).took);
      await rig.computer.close();
    }
  }
}
