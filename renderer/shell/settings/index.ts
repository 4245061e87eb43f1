import type { Feature } from '../../core/feature.ts';
import type { Needs } from '../../core/core.ts';
import { withArgument } from '../../core/command.ts';
import { PRESETS } from './set-up/presets.ts';

declare module '../../core/command.ts' {
  interface CommandArguments {
    /** The title of the page to show. */
    'settings.open': string;
  }
}

/** The settings dialog, which every feature adds its pages to, and the set-up of a new campaign. */
export default function settings({ stage }: Needs<'stage'>): Feature {
  const open = (page?: string): Promise<void> => stage.dialog(import('./SettingsDialog.svelte'), { page: page });
  return {
    group: 'Campaign',
    presets: PRESETS,
    commands: [
      withArgument({ id: 'settings.open', title: 'Settings…', menu: 'File', key: 'Mod-,', run: open }),
      {
        id: 'campaign.setUp',
        title: 'Set up the campaign…',
        menu: 'File',
        run: () => stage.dialog(import('./set-up/SetUp.svelte'), {}),
      },
      { id: 'about', title: 'About Sortes', menu: 'Help', run: () => open('About') },
    ],
  };
}
