import { ledgerOf } from '../../../testing/campaigns.ts';
import { gameOf } from '../game.ts';
import { bundledFor } from '../in-play.ts';
import { loadRulebook } from '../load.ts';
import { sitesOf } from '../tables.ts';

export const RULEBOOKS = {
  ironsworn: (await loadRulebook(bundledFor(['ironsworn']), [])).rulebook!,
  starforged: (await loadRulebook(bundledFor(['starforged']), [])).rulebook!,
};

const STATS = Object.entries({ Edge: 3, Heart: 2, Iron: 2, Shadow: 1, Wits: 1 });
const ASH = STATS.map(([name, value]) => `> **Stat:** ${name} → **${value}**`).join('\n\n');

/** A campaign of Ash and Bo after these lines. One that starts with a label is a mark: `Fact: [[Ash]]: Wounded`. */
export function campaignOf(game: keyof typeof RULEBOOKS, ...lines: string[]) {
  const ledger = ledgerOf({
    'campaign.md': `---\nsortes: 1\ngame: ${game}\n---\n`,
    'characters/Ash.md': ASH,
    'characters/Bo.md': '',
    'journal/001 Adrift.md': lines.map((line) => line.replace(/^([\w ]+:)/, '> **$1**')).join('\n\n'),
  });
  const state = ledger.latest();
  const rulebook = RULEBOOKS[game];
  const games = [gameOf(rulebook, { region: 'Outlands', sites: sitesOf(state) })];
  const [ash, bo] = ['Ash', 'Bo'].map((name) => ledger.directory.owners(name)[0]!);
  return { ledger, rulebook, games, state, ash, bo };
}
