import type { State } from '#shared/game/systems.ts';
import type { Owner } from '#shared/pages/directory.ts';
import { mentionedIn } from '#shared/pages/mentions/find.ts';
import { Names } from '#shared/pages/mentions/names.ts';
import type { Needs } from '../../core/core.ts';
import type { RecapItem } from '../../core/feature.ts';

/** The threads, clocks and the like that are an owner's own, or that name it. */
export function stillOpen(
  { features, ledger }: Needs<'features' | 'ledger'>,
  state: State,
  { path }: Owner,
): RecapItem[] {
  const names = Names.of(ledger.owners);
  const isItsOwn = ({ place }: RecapItem): boolean =>
    ledger.counted(place.page).some(({ line, owner }) => line === place.line && owner?.path === path);
  return features.recapParts
    .flatMap((part) => part.open?.(state) ?? [])
    .filter((item) => mentionedIn(item.text, names).some((page) => page.path === path) || isItsOwn(item));
}
