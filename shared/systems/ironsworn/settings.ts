import { oneOf, type SettingsSection } from '../../pages/settings.ts';

export const REGIONS = ['Terminus', 'Outlands', 'Expanse'] as const;
export type Region = (typeof REGIONS)[number];

export interface IronswornSettings {
  /** Where in the Forge the story is, for the oracles that differ by region. */
  readonly region: Region;
}

export const ironswornSettings: SettingsSection<IronswornSettings> = {
  key: 'starforged',
  defaults: { region: 'Terminus' },
  schema: { region: oneOf(REGIONS) },
};
