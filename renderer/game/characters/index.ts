import type { Needs } from '../../core/core.ts';
import type { Feature } from '../../core/feature.ts';
import { useCast } from '../common/sheet/cast.svelte.ts';
import CharacterPanel from './CharacterPanel.svelte';
import Sheet from './Sheet.svelte';

/** Who is being played, and the frame of their sheet. It has no switch: it shows while any system adds to a sheet. */
export default function characters({ features }: Needs<'features'>): Feature {
  const cast = useCast();
  return {
    group: 'Characters',
    commands: [
      {
        id: 'character.next',
        title: 'Play the next character',
        menu: 'Play',
        key: 'Mod-Shift-j',
        needsState: true,
        when: () => features.sheetParts.length > 0,
        run: () => cast.activateNext(),
      },
    ],
    panels: [
      {
        place: 'now',
        // A click on one of the party shows their sheet, and a fight needs it at hand, so it stands just below them.
        get order() {
          return cast.showsParty || cast.foes.length > 0 || cast.hasGameSheets ? 7 : 30;
        },
        component: CharacterPanel,
      },
      { place: 'head', order: 5, component: Sheet },
    ],
  };
}
