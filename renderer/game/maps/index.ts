import type { Mark } from '#shared/game/systems.ts';
import { mapOf } from '#shared/systems/maps/kinds.ts';
import type { MapMark } from '#shared/systems/maps/state.ts';
import type { Needs } from '../../core/core.ts';
import type { Feature } from '../../core/feature.ts';
import { editLine } from './editing.ts';
import { MapOpener, provideMapOpener } from './opener.svelte.ts';
import MapPage from './MapPage.svelte';
import OnTheMap from './OnTheMap.svelte';

const isOfMap = (mark: Mark): mark is MapMark => ['travel', 'pin', 'route', 'terrain', 'veil'].includes(mark.kind);

/** Maps, which stand beside the journal. All that draws one is loaded when the first is opened. */
export default function maps(
  core: Needs<'arranger' | 'ledger' | 'moment' | 'panes' | 'pen' | 'settings' | 'stage' | 'store'>,
): Feature {
  const { ledger, moment, stage, store } = core;
  const opener = provideMapOpener(new MapOpener(core));

  function openUsual(): unknown {
    const map = ledger.directory.at(moment.end.partyMap ?? '') ?? ledger.directory.ofKind('map')[0];
    return map ? opener.open(map.path) : make();
  }

  const make = (): Promise<void> => stage.dialog(import('./MapDialog.svelte'), {});

  return {
    switch: 'maps',
    views: [{ kind: 'map', component: MapPage, fills: true }],
    panels: [{ place: 'head', order: 5, component: OnTheMap }],
    commands: [
      { id: 'page.newMap', title: 'New map…', menu: 'File', group: 'New', when: () => !store.readOnly, run: make },
      {
        id: 'map.open',
        title: 'Go to the map',
        menu: 'View',
        group: 'Going',
        key: 'F7',
        slash: 'map',
        isTuckedAway: () => ledger.directory.ofKind('map').length === 0,
        needsState: true,
        run: openUsual,
      },
    ],
    markActions(at) {
      const { mark } = at;
      if (!isOfMap(mark)) return [];
      const map = mapOf(mark, { place: at, directory: ledger.directory }, moment.end.partyMap);
      const spot = mark.kind === 'travel' ? mark.to : mark.kind === 'pin' ? mark.at : null;
      if (!map) return [];
      const show = { title: 'Show on the map', run: () => opener.open(map.path, spot ?? undefined) };
      if (mark.kind === 'route') return [show];
      return [{ title: 'Edit…', run: () => editLine(core, map.path, { ...at, mark }) }, show];
    },
  };
}
