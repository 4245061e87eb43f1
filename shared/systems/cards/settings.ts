import * as z from 'zod/mini';
import { onOrOff, type SettingsSection } from '../../pages/settings.ts';

export interface CardSettings {
  /** A deck that is in use before any card is drawn. */
  readonly deck: string;
  /** The playing cards have two jokers. */
  readonly jokers: boolean;
  /** A tarot card falls reversed half the time. */
  readonly reversals: boolean;
}

export const cardSettings: SettingsSection<CardSettings> = {
  key: 'cards',
  defaults: { deck: '', jokers: false, reversals: false },
  schema: { deck: z.string(), jokers: onOrOff, reversals: onOrOff },
  mayBeNote: true,
};
