import type { SettingsPage } from '../../core/feature.ts';
import type { Features } from '../../core/features.svelte.ts';

export const APPEARANCE: SettingsPage = {
  title: 'Appearance',
  holds: ['Colours', 'Text size', 'Line width', 'Check spelling'],
  load: () => import('./Appearance.svelte'),
};
const CAMPAIGN: SettingsPage = {
  title: 'Campaign',
  holds: ['I roll real dice', 'Rename the campaign', 'Switch rules on or off'],
  load: () => import('./CampaignSettings.svelte'),
};
const KEYS: SettingsPage = { title: 'Keys', holds: ['Change a key'], load: () => import('./Keys.svelte') };
const ABOUT: SettingsPage = { title: 'About', holds: [], load: () => import('./About.svelte') };

/** The pages that are this computer's, and not the campaign's. */
export const THIS_COMPUTERS: readonly SettingsPage[] = [APPEARANCE, KEYS, ABOUT];

export function allSettingsPages({ settingsPages }: Features): SettingsPage[] {
  return [APPEARANCE, CAMPAIGN, ...settingsPages, KEYS, ABOUT];
}
