import type { Needs } from '../../core/core.ts';
import type { Feature } from '../../core/feature.ts';
import ListForm from './ListForm.svelte';
import Lists from './Lists.svelte';

export default function lists({ moment, stage }: Needs<'moment' | 'stage'>): Feature {
  return {
    switch: 'lists',
    group: 'Dice and tables',
    commands: [
      {
        id: 'list.add',
        title: 'Add to a list, or weigh what is on it',
        menu: 'Play',
        slash: 'list',
        isTuckedAway: () => moment.end.listEntries.size === 0,
        needsState: true,
        isChange: true,
        run: () => stage.form(ListForm, {}),
      },
    ],
    panels: [{ place: 'now', order: 45, component: Lists }],
    markActions({ mark, ...found }) {
      if (mark.kind !== 'list') return [];
      return [{ title: 'Edit…', run: () => stage.form(ListForm, { at: { ...found, mark } }) }];
    },
  };
}
