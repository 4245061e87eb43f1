import * as z from 'zod/mini';
import { oneOf, onOrOff, wholeWithin, type SettingsSection } from '../../../pages/settings.ts';

export const ORACLES = ['4d6', 'd100'] as const;
export type OracleName = (typeof ORACLES)[number];

/** The colours that an aspect die can have. */
export const COLOURS = ['red', 'blue', 'green', 'yellow', 'orange', 'purple', 'pink', 'brown', 'grey'] as const;

export interface Aspect {
  readonly name: string;
  readonly colour: (typeof COLOURS)[number];
}

export const RELEVANCES = ['slight', 'direct', 'decisive'] as const;

export const MOST_RELEVANCE = 1000;

export interface OracleSettings extends Readonly<Record<(typeof RELEVANCES)[number], number>> {
  /** The oracle that answers the buttons under a question. */
  readonly usual: OracleName;
  /** The name of a game's `Oracle:` move that answers them in its place, or nothing. */
  readonly move: string;
  readonly exceptional: boolean;
  readonly interrupts: boolean;
  /** Whether 6 6 1 1 is a Complete Interrupt. */
  readonly pairsInterrupt: boolean;
  readonly aspects: boolean;
  readonly aspectDice: readonly Aspect[];
  /** The aspect of the dice that advantage or disadvantage adds. */
  readonly extraDice: Aspect;
  /** Which of two tied dice is dropped: the last rolled or the first. */
  readonly dropTied: 'last' | 'first';
  readonly overlapsCountOnce: boolean;
}

const aspect = z.object({ name: z.string().check(z.trim(), z.minLength(1)), colour: oneOf(COLOURS) });
const relevance = wholeWithin(1, MOST_RELEVANCE);

export const oracleSettings: SettingsSection<OracleSettings> = {
  key: 'oracle',
  defaults: {
    usual: '4d6',
    move: '',
    exceptional: true,
    interrupts: true,
    pairsInterrupt: true,
    aspects: false,
    aspectDice: [
      { name: 'Heart', colour: 'red' },
      { name: 'Head', colour: 'blue' },
      { name: 'World', colour: 'green' },
      { name: 'Luck', colour: 'yellow' },
    ],
    extraDice: { name: 'Fate', colour: 'grey' },
    dropTied: 'last',
    slight: 5,
    direct: 10,
    decisive: 20,
    overlapsCountOnce: true,
  },
  schema: {
    usual: oneOf(ORACLES),
    move: z.string(),
    exceptional: onOrOff,
    interrupts: onOrOff,
    pairsInterrupt: onOrOff,
    aspects: onOrOff,
    aspectDice: z.array(aspect).check(z.length(4)),
    extraDice: aspect,
    dropTied: oneOf(['last', 'first']),
    slight: relevance,
    direct: relevance,
    decisive: relevance,
    overlapsCountOnce: onOrOff,
  },
};
