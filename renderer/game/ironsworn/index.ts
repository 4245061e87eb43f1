import type { Needs } from '../../core/core.ts';
import type { Feature } from '../../core/feature.ts';
import { useCast } from '../common/sheet/cast.svelte.ts';
import { useTables } from '../common/tables/tables.ts';
import { presets } from './set-up/presets.ts';
import { Shelf } from './shelf.svelte.ts';
import type { Given } from './playing.svelte.ts';

/** All that is here for a campaign that plays no Datasworn game. The rest comes with the game: see `playing.svelte.ts`. */
export default function ironsworn(core: Given & Needs<'features' | 'host'>): Feature {
  const shelf = new Shelf(core, { cast: useCast(), tables: useTables() });
  return {
    presets: presets(core),
    commands: [{ id: 'ironsworn.addFile', title: 'Add a Datasworn file…', menu: 'File', run: () => pickFile(shelf) }],
  };
}

function pickFile(shelf: Shelf): Promise<void> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,application/json' });
  const chosen = new Promise<File | undefined>((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, () => resolve(input.files?.[0]));
  });
  input.click();
  return chosen.then((file) => file && shelf.add(file));
}
