import type { MarkBase } from '../marks/kind.ts';
import type { Directory } from '../pages/directory.ts';
import { amountIn } from '../systems/rolls/amount.ts';
import type { Roll } from '../systems/rolls/roll.ts';
import { holderOf } from '../systems/sheets/holder.ts';
import type { Play } from '../systems/sheets/sheet.ts';
import { upshotOf } from '../systems/sheets/shorthand-marks.ts';
import { readFigure } from '../text/figures.ts';
import type { Mark } from './systems.ts';

/** The changes that dice `brought` about, as they are for another roll. They stay if it gives no amount. */
export function changesAgain(
  play: Play,
  directory: Directory,
  { purpose, result }: Roll & MarkBase,
  brought: readonly Mark[],
): readonly Mark[] {
  const [amount, size] = [amountIn(purpose), readFigure(result)];
  if (!amount || size === null) return brought;
  const holders = brought.flatMap((mark) =>
    mark.kind === 'track' || mark.kind === 'stat' ? [holderOf(play.state, mark, directory.owner(mark.owner))[0]] : [],
  );
  const { reason } = brought.findLast((mark) => mark.kind === 'track' || mark.kind === 'stat') ?? {};
  const act = { type: 'change', sign: amount.sign, amount: size, reason: reason ?? '' } as const;
  return upshotOf(play, { name: amount.name, who: [...new Set(holders)], act }, Math.max(0, size), true).marks;
}
