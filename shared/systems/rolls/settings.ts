import { oneOf, onOrOff, type SettingsSection } from '../../pages/settings.ts';

const DICE_SOURCES = ['random', 'real', 'formula'] as const;

export interface DiceSettings {
  /** “I roll real dice”: every system asks for its faces, whatever `source` says. */
  readonly real: boolean;
  /** Where the faces of expressions and tables come from, unless the player picks otherwise for one roll. */
  readonly source: (typeof DICE_SOURCES)[number];
}

export const diceSettings: SettingsSection<DiceSettings> = {
  key: 'dice',
  defaults: { real: false, source: 'random' },
  schema: { real: onOrOff, source: oneOf(DICE_SOURCES) },
};
