import { onOrOff, type SettingsSection } from './settings.ts';

/** The parts of the game that a campaign can switch off. Their old marks still read. */
export const SWITCHES = {
  oracle: 'The oracles',
  facts: 'Facts and Themes',
  skills: 'Skills and experience',
  beats: 'Story beats',
  threads: 'Threads and clocks',
  diceless: 'Play without dice',
  dice: 'Dice and tables',
} as const;

export type Switch = keyof typeof SWITCHES;

const forEach = <Value>(value: Value): Record<Switch, Value> =>
  Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, value])) as Record<Switch, Value>;

export const switchSettings: SettingsSection<Record<Switch, boolean>> = {
  key: 'systems',
  defaults: forEach(true),
  schema: forEach(onOrOff),
};
