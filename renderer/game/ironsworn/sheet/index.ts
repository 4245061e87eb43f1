/** What these games add to a sheet, and the commands that change it from the keyboard. */
import type { Owner } from '#shared/pages/directory.ts';
import { sameName } from '#shared/pages/names.ts';
import { cardsOf } from '#shared/systems/ironsworn/cards.ts';
import { EXPERIENCE, hasImpact, MOMENTUM } from '#shared/systems/ironsworn/meters.ts';
import type { Rulebook } from '#shared/systems/ironsworn/rulebook.ts';
import { heldBy } from '#shared/systems/sheets/state.ts';
import type { Command } from '../../../core/command.ts';
import type { Needs } from '../../../core/core.ts';
import type { Panel, SheetPart } from '../../../core/feature.ts';
import type { Cast } from '../../common/sheet/cast.svelte.ts';
import { COSTS, discard, experienceOf, playNow, resetMomentum, setAbility, setImpact, type Given } from './acts.ts';
import AssetForm from './AssetForm.svelte';
import AssetsPanel from './AssetsPanel.svelte';
import IronSheet from './IronSheet.svelte';
import PickForm from './PickForm.svelte';

export function sheetPart({ moment, stage }: Needs<'moment' | 'stage'>, rulebook: Rulebook): SheetPart {
  const meters = rulebook.meters.filter((each) => !each.shared);
  const own = [MOMENTUM.name, EXPERIENCE, ...[...meters, ...rulebook.impacts].map(({ name }) => name)];
  const shared = [...rulebook.meters, ...rulebook.impacts].filter((each) => each.shared).map(({ name }) => name);
  return {
    lists: IronSheet,
    hint: '',
    additions: { asset: (owner) => stage.form(AssetForm, { rulebook, owner }) },
    holds: (owner) => owner?.kind === 'character' || heldBy(moment.state.assets, owner).length > 0,
    draws: ({ owner, name, given }) =>
      !!given && (!owner || owner.kind === 'character') && (owner ? own : shared).some((each) => sameName(each, name)),
  };
}

export const ASSETS_PANEL: Panel = { place: 'now', order: 9, component: AssetsPanel };

export function sheetCommands(core: Given, cast: Cast, rulebook: Rulebook): Command[] {
  return [
    cast.command('ironsworn.asset', 'Take an asset', 'asset', (owner) =>
      core.stage.form(AssetForm, { rulebook, owner }),
    ),
    cast.command('ironsworn.upgrade', 'Upgrade an asset', 'upgrade', (owner) => openUpgrades(core, owner)),
    cast.command('ironsworn.discard', 'Discard an asset', 'discard', (owner) => openDiscards(core, owner)),
    cast.command('ironsworn.impact', 'Mark or clear an impact', 'impact', (owner) =>
      openImpacts(core, rulebook, owner),
    ),
    cast.command('ironsworn.reset', 'Reset momentum', 'reset', (owner) => resetMomentum(core, owner)),
  ];
}

function openUpgrades(core: Given, owner: Owner | null): void {
  const play = playNow(core);
  const deeds = cardsOf(play, owner).flatMap((card) =>
    (card.asset?.abilities ?? [])
      .map(({ name, text }, index) => ({ name, text, number: index + 1 }))
      .filter(({ number }) => !card.marked.includes(number))
      .map(({ name, text, number }) => ({
        name: card.held.name,
        hint: name || `Ability ${number}`,
        text,
        run: (pays: boolean) => setAbility(core, card, number, true, pays ? COSTS.upgrade : 0),
      })),
  );
  if (deeds.length === 0) throw new Error(`${owner?.name ?? 'The world'} has no asset with an ability left to mark.`);
  const experience = experienceOf(play, owner);
  const price = experience >= COSTS.upgrade ? `Spend ${COSTS.upgrade} of ${experience} experience` : undefined;
  core.stage.form(PickForm, { title: 'Upgrade an asset', submit: 'Upgrade', deeds, price });
}

function openDiscards(core: Given, owner: Owner | null): void {
  const deeds = cardsOf(playNow(core), owner).map((card) => ({
    name: card.held.name,
    hint: card.asset?.category ?? '',
    run: () => discard(core, card),
  }));
  if (deeds.length === 0) throw new Error(`${owner?.name ?? 'The world'} has no asset.`);
  core.stage.form(PickForm, { title: 'Discard an asset', submit: 'Discard', deeds });
}

/** Those that are marked come first. */
function openImpacts(core: Given, { impacts }: Rulebook, owner: Owner | null): void {
  const play = playNow(core);
  const deeds = impacts
    .map((impact) => ({ ...impact, isMarked: hasImpact(play, owner, impact.name) }))
    .sort((a, b) => Number(b.isMarked) - Number(a.isMarked))
    .map(({ name, text, isMarked }) => ({
      name,
      text,
      hint: isMarked ? 'Clear it' : 'Mark it',
      run: () => setImpact(core, owner, name, !isMarked),
    }));
  core.stage.form(PickForm, { title: 'Mark or clear an impact', submit: 'Change', deeds });
}
