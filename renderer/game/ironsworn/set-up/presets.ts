/** Ironsworn and Starforged as answers to “What are you playing?”. A game is read once one of its steps is reached. */
import { bundledFor } from '#shared/systems/ironsworn/in-play.ts';
import type { Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
import { frontOf, REPLACED_SYSTEMS, type BundledGame } from '#shared/systems/ironsworn/usual.ts';
import type { Needs } from '../../../core/core.ts';
import { presetStep, type Preset, type PresetStep } from '../../../core/preset.ts';
import type { AssetsAnswer, StatsAnswer, TruthsAnswer, VowAnswer } from './answers.ts';
import { blankVow, USUAL_STATS } from './blanks.ts';

type Given = Needs<'host' | 'ledger'>;

export function presets(core: Given): Preset[] {
  const preset = (game: BundledGame, order: number, title: string, about: string): Preset => ({
    id: game,
    title,
    about,
    order,
    off: REPLACED_SYSTEMS,
    front: frontOf(game),
    steps: stepsOf(core, game),
  });
  return [
    preset('ironsworn', 30, 'Ironsworn', 'Vows sworn on iron, in a hard and haunted land. The whole game, with Delve.'),
    preset('starforged', 31, 'Starforged', 'Ironsworn among the stars, with a ship of your own and a galaxy to chart.'),
  ];
}

/** With what the campaign's own Datasworn files add. */
async function read({ host }: Given, game: BundledGame): Promise<Rulebook> {
  const [{ loadRulebook }, files] = await Promise.all([
    import('#shared/systems/ironsworn/load.ts'),
    host.call('games.read'),
  ]);
  const { rulebook } = await loadRulebook(bundledFor([game]), files);
  if (!rulebook) throw new Error(`This copy of Sortes lacks the game ${game}.`);
  return rulebook;
}

function stepsOf(core: Given, game: BundledGame): PresetStep[] {
  let reading: Promise<Rulebook> | undefined;
  const rulebook = (): Promise<Rulebook> => (reading ??= read(core, game));
  const answers = (): Promise<typeof import('./answers.ts')> => import('./answers.ts');
  const withRulebook = async <Module>(
    module: Promise<Module>,
  ): Promise<Module & { props: { rulebook: Rulebook } }> => ({
    ...(await module),
    props: { rulebook: await rulebook() },
  });
  const ship = { name: 'Starship', abilities: [1], options: {} };
  return [
    presetStep<TruthsAnswer, { rulebook: Rulebook }>({
      title: 'The truths',
      about: 'world',
      blank: {},
      load: () => withRulebook(import('./TruthsStep.svelte')),
      write: async (answer) => ({ world: (await answers()).truthsOf(await rulebook(), answer) }),
    }),
    presetStep<StatsAnswer, { rulebook: Rulebook }>({
      title: 'The stats',
      about: 'character',
      blank: USUAL_STATS,
      load: () => withRulebook(import('./StatsStep.svelte')),
      write: async (answer) => ({ character: (await answers()).statsOf(await rulebook(), answer) }),
    }),
    presetStep<AssetsAnswer, { rulebook: Rulebook }>({
      title: 'The assets',
      about: 'character',
      blank: game === 'starforged' ? [ship] : [],
      load: () => withRulebook(import('./AssetsStep.svelte')),
      write: async (answer) => ({
        character: (await answers()).assetsOf(await rulebook(), core.ledger.latest(), answer),
      }),
    }),
    presetStep<VowAnswer, { rulebook: Rulebook }>({
      title: 'The background vow',
      about: 'character',
      blank: blankVow(game),
      load: () => withRulebook(import('./VowStep.svelte')),
      write: async (answer) => ({ character: (await answers()).vowOf(answer) }),
    }),
  ];
}
