import { nameOf } from '../core/command.ts';
import type { Needs } from '../core/core.ts';

/** Gives the native menu the commands, and runs the one that is chosen from it. */
export function bindMenu({ commands, host, stage }: Needs<'commands' | 'host' | 'stage'>): void {
  $effect(() => {
    const list = commands.list.map(({ id, title, menu, group }) => ({
      id,
      title,
      menu,
      group,
      key: commands.keys.keyOf(id),
    }));
    stage.attempt(() => host.call('menu.set', { commands: list }));
  });

  greyMenuUnderDialogs({ host, stage });

  // Greying out those that do not apply would mean asking every command at every key.
  $effect(() =>
    host.on('command', ({ id }) => {
      const command = commands.list.find((each) => each.id === id);
      if (command && !commands.run(id)) stage.notify(`“${nameOf(command)}” does not apply just now.`);
    }),
  );
}

/** Under a dialog a command would change a page that the player cannot see. */
export function greyMenuUnderDialogs({ host, stage }: Needs<'host' | 'stage'>): void {
  const enabled = $derived(stage.openDialog === null);
  $effect(() => {
    const request = { enabled };
    stage.attempt(() => host.call('menu.enable', request));
  });
}
