import type { MenuCommand } from '#shared/api.ts';
import type { Switch } from '#shared/game/switches.ts';
import type { UsualKeys } from '../ui/keyboard/keymap.ts';

/** Something the player can do. The keys, slash menu, palette, native menu and shortcut sheet all read these. */
export interface Command extends UsualKeys {
  readonly title: string;
  /** Other words by which the palette finds it, in place of its slash word. */
  readonly also?: string;
  readonly menu: MenuCommand['menu'];
  /** The commands that it stands with: a submenu of Play, and in the other menus a run between two rules. */
  readonly group?: string;
  /** With this switched off it leaves the interface, as it does with its feature's. */
  readonly switch?: Switch;
  /** The key works only while the cursor is in the text. */
  readonly inText?: boolean;
  /** Its word in the slash menu: `check` for `/check`. */
  readonly slash?: string;
  /** While this is true a bare `/` leaves it out, and its letters find it: for what a campaign does not use. */
  isTuckedAway?(): boolean;
  /** Its button in the bar under the page. */
  readonly bar?: { readonly label: string; readonly order: number };
  /** It is held back until every page is in the ledger. */
  readonly needsState?: boolean;
  /** It changes the game as a panel does, at the end of the entry, unless it is typed into the text with a slash. */
  readonly isChange?: boolean;
  /** While this is false it is neither listed nor run. */
  when?(): boolean;
  /** What it throws is shown to the player. */
  run(): unknown;
}

/** Its title without the dots that promise a dialog, for a sentence or a list. */
export const nameOf = ({ title }: Command): string => title.replace(/…$/, '');

/** The argument that a command can be given, by its id. Each feature adds its own, beside the commands. */
export interface CommandArguments {
  /** The folder of a campaign. */
  'campaign.open': string;
}

/** The argument of the command `Id`, as a list of none or one. */
export type ArgumentOf<Id> = Id extends keyof CommandArguments ? [argument?: CommandArguments[Id]] : [];

/** A command that can be given an argument. A key or a menu gives it none. */
export function withArgument<Id extends keyof CommandArguments>(
  command: Omit<Command, 'run'> & { readonly id: Id; run(argument?: CommandArguments[Id]): unknown },
): Command {
  return command;
}
