/** How a campaign of a bundled game starts, whether it is set up or imported. */

export type BundledGame = 'ironsworn' | 'starforged';

/** The systems of Sortes's own that the game has its own rules for. */
export const REPLACED_SYSTEMS = ['skills', 'beats', 'diceless'] as const;

/** What goes in the front matter of `campaign.md`. */
export const frontOf = (game: BundledGame): { game: BundledGame; oracle: { move: string } } => ({
  game,
  oracle: { move: 'Ask the Oracle' },
});
