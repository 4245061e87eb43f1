import type { Host } from '#shared/api.ts';
import type { Command } from '../../core/command.ts';
import type { Stage } from '../../ui/stage.svelte.ts';
import type { Visit } from './trail.svelte.ts';

/** Opens the manual, which loads on first use, at the place where it was last left. It needs no campaign. */
export function manualCommand(stage: Stage, host: Host): Command {
  let earlier: readonly Visit[] = [];
  const onleave = (visits: readonly Visit[]): void => void (earlier = visits);
  return {
    id: 'manual',
    title: 'Manual',
    menu: 'Help',
    key: 'Shift-F1',
    run: () => stage.dialog(import('./Manual.svelte'), { host, earlier, onleave }),
  };
}
