/** A key at the end of a line of 80,000 letters that markdown could take for its own. */
import { rest, type Rig } from './rig.ts';
import { timeKeys } from './stopwatch.ts';

const LENGTH = 80_000;
const PIECES = [' ', '> ', '- ', '[a](', '[7](#roll "2d6: 4 3") '];
const KEYS = 10;

export async function timeLongLines(rig: Rig): Promise<void> {
  const profile = await rig.profile();
  const { page, times, close } = await rig.open('S', profile);
  await times();
  const lines: number[][] = [];
  for (const piece of PIECES) {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(piece.repeat(LENGTH / piece.length));
    await rest(page);
    lines.push(await timeKeys(page, KEYS));
  }
  const total = (keys: number[]) => keys.reduce((sum, key) => sum + key, 0);
  rig.note('Key in the worst long line', ...lines.sort((a, b) => total(b) - total(a))[0]!);
  await close();
  await profile.close();
}
