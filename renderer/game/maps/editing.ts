/** Editing a map's lines. A pin is known by its name, so a new name reaches every line of the map that gives it. */
import type { CountedMark } from '#shared/game/ledger.ts';
import { printMark } from '#shared/game/marks.ts';
import { unlink } from '#shared/markdown/links.ts';
import { pinNamed, pinsOf } from '#shared/systems/maps/pins.ts';
import { logOf, type MapMark, type RouteMark } from '#shared/systems/maps/state.ts';
import type { Needs } from '../../core/core.ts';
import type { MarkAt } from '../../core/feature.ts';
import { editWithOthers } from '../common/edit-with-others.ts';
import MarkForm from './MarkForm.svelte';

type Given = Needs<'arranger' | 'ledger' | 'pen' | 'settings' | 'stage' | 'store'>;

export function editLine(core: Given, map: string, at: MarkAt<Exclude<MapMark, RouteMark>>): void {
  const { mark } = at;
  function onwrite(edited: MapMark): unknown {
    if (mark.kind !== 'pin' || edited.kind !== 'pin' || edited.name === mark.name)
      return core.pen.replace([at, [edited]]);
    const follow = renaming(core, map, mark.name, edited.name);
    return editWithOthers(core, at, mark.name, (each, isEdited) => (isEdited ? edited : follow(each)));
  }
  core.stage.form(MarkForm, { mark, onwrite });
}

export function renamePin(core: Needs<'arranger' | 'ledger'>, map: string, from: string, to: string): Promise<void> {
  return core.arranger.rewriteMarks(
    `Renamed the pin “${unlink(from)}” to “${unlink(to)}”`,
    renaming(core, map, from, to),
  );
}

/** Gives what each mark becomes, or null for one that is not about the pin. Throws if the name is another pin's. */
function renaming(
  { ledger }: Needs<'ledger'>,
  map: string,
  from: string,
  to: string,
): (each: CountedMark) => MapMark | null {
  const keyOf = (name: string): string => pinNamed(name, ledger.directory).key;
  const log = logOf(ledger.latest(), map);
  if (keyOf(to) !== keyOf(from) && pinsOf(log, ledger.directory).has(keyOf(to))) {
    throw new Error(`“${unlink(to)}” is on this map already.`);
  }
  const renamed = (name: string): string => (keyOf(name) === keyOf(from) ? to : name);
  const arrival = (note: string): string => note.replace(/(?<=^at ).+/, renamed);
  function follow(mark: MapMark): MapMark {
    if (mark.kind === 'pin') return { ...mark, name: renamed(mark.name) };
    if (mark.kind === 'route') return { ...mark, from: renamed(mark.from), to: renamed(mark.to) };
    return mark.kind === 'travel' ? { ...mark, notes: mark.notes.map(arrival) } : mark;
  }
  const changed = log.filter(({ mark }) => printMark(follow(mark)) !== printMark(mark));
  const byPlace = new Map(changed.map(({ mark, place }) => [`${place.page}:${place.line}`, follow(mark)]));
  return ({ page, line }) => byPlace.get(`${page}:${line}`) ?? null;
}
