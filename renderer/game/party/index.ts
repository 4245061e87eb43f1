import type { Owner } from '#shared/pages/directory.ts';
import { withArgument } from '../../core/command.ts';
import type { Needs } from '../../core/core.ts';
import type { Feature } from '../../core/feature.ts';
import { useCast } from '../common/sheet/cast.svelte.ts';
import { dismiss } from './acts.ts';
import FoeForm from './FoeForm.svelte';
import PartyPanel from './PartyPanel.svelte';
import { SlashChange } from './slash-change.ts';

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** `then` hears of the foes once they are in the fight. */
    'foe.add': { readonly name?: string; then?(foes: Owner[]): unknown };
  }
}

/** The party and its foes at a glance, and changing any of their sheets from the text. */
export default function party(
  core: Needs<'dice' | 'journal' | 'ledger' | 'moment' | 'pen' | 'settings' | 'stage'>,
): Feature {
  const cast = useCast();
  return {
    switch: 'sheets',
    group: 'Characters',
    commands: [
      withArgument({
        id: 'foe.add',
        title: 'Add a foe',
        slash: 'foe',
        isTuckedAway: () => core.ledger.games.length === 0,
        menu: 'Play',
        needsState: true,
        isChange: true,
        run: (given) => core.stage.form(FoeForm, { name: given?.name, onmade: given?.then }),
      }),
      {
        id: 'fight.end',
        title: 'End the fight',
        slash: 'fight-ends',
        menu: 'Play',
        needsState: true,
        isChange: true,
        when: () => cast.foes.length > 0,
        run: () => dismiss(core),
      },
    ],
    editor: (pane) => new SlashChange(core, cast, pane).extension,
    panels: [{ place: 'now', order: 5, component: PartyPanel }],
    markActions: (at) => {
      const { mark } = at;
      return mark.kind === 'foe'
        ? [{ title: 'Edit…', run: () => core.stage.form(FoeForm, { at: { ...at, mark } }) }]
        : [];
    },
  };
}
