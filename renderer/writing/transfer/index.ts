import { withArgument } from '../../core/command.ts';
import type { Feature } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** The path of a game that one of the panes shows. */
    'game.export': string;
  }
}

export default function transfer(
  core: Needs<'commands' | 'folder' | 'host' | 'memory' | 'panes' | 'settings' | 'stage' | 'store'>,
): Feature {
  const { commands, host, panes, stage, store } = core;
  const bringIn = (restoring: boolean) => (): Promise<void> =>
    stage.dialog(import('./ImportDialog.svelte'), {
      host,
      restoring,
      onopen: (folder) => commands.run('campaign.open', folder),
    });
  const afterTyping = (open: () => Promise<void>) => async (): Promise<void> => {
    await store.flush();
    await open();
  };
  return {
    group: 'Transfer',
    commands: [
      {
        id: 'export.open',
        title: 'Export…',
        menu: 'File',
        key: 'Mod-Shift-e',
        run: afterTyping(() => stage.dialog(import('./ExportDialog.svelte'), {})),
      },
      {
        id: 'export.entry',
        title: 'Copy this entry as markdown and HTML',
        menu: 'File',
        when: () => panes.active.page?.kind === 'entry',
        run: afterTyping(async () => {
          const entryDoubts = await (await import('./choices.ts')).copyEntry(core);
          if (entryDoubts.length > 0) await stage.dialog(import('./ExportDialog.svelte'), { entryDoubts });
        }),
      },
      withArgument({
        id: 'game.export',
        title: 'Export this game…',
        menu: 'File',
        when: () => [panes.journal, panes.beside].some((pane) => pane.page?.kind === 'game'),
        async run(path) {
          const shown = [panes.active, panes.journal, panes.beside].map((pane) => pane.page);
          const page = shown.find((each) => each?.kind === 'game' && each.path === (path ?? each.path));
          await store.flush();
          if (page) await stage.dialog(import('./ExportGame.svelte'), { page });
        },
      }),
      {
        id: 'backup.open',
        title: 'Back up…',
        menu: 'File',
        run: afterTyping(() => stage.dialog(import('./BackupDialog.svelte'), {})),
      },
      { id: 'import.open', title: 'Import a folder of markdown…', menu: 'File', run: bringIn(false) },
      { id: 'restore.open', title: 'Restore a backup…', menu: 'File', run: bringIn(true) },
    ],
  };
}
