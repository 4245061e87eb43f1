/** What choosing a preset does to a campaign. */
import { switchSettings, SWITCHES, type Switch } from '#shared/game/switches.ts';
import { readFrontMatter } from '#shared/pages/front-matter.ts';
import { sameName } from '#shared/pages/names.ts';
import { FRONT_PAGE } from '#shared/pages/paths.ts';
import type { Needs } from '../../../core/core.ts';
import type { Preset, PresetPage } from '../../../core/preset.ts';

type Setting = readonly [keys: readonly string[], value: unknown];

/** One by one, so that the other settings of their sections stay. */
function settingsOf({ front = {} }: Pick<Preset, 'front'> = {}): Setting[] {
  return Object.entries(front).flatMap(([key, value]): Setting[] =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.entries(value).map(([name, each]) => [[key, name], each])
      : [[[key], value]],
  );
}

const has = ({ ledger }: Needs<'ledger'>, { kind, name }: PresetPage): boolean =>
  ledger.directory.ofKind(kind).some((page) => sameName(page.name, name));

/** The preset that the campaign's switches, settings and pages already amount to, if there is one. */
export async function presetInPlay(
  core: Needs<'ledger' | 'settings' | 'store'>,
  presets: readonly Preset[],
): Promise<Preset | undefined> {
  const { data } = readFrontMatter((await core.store.load(FRONT_PAGE)).state.doc.toString());
  const valueAt = (keys: readonly string[]): unknown =>
    keys.reduce<unknown>((map, key) => (map as Record<string, unknown> | undefined)?.[key], data);
  return presets.findLast(
    (preset) =>
      (Object.keys(SWITCHES) as Switch[]).every((name) => core.settings.isOn(name) !== preset.off.includes(name)) &&
      settingsOf(preset).every(([keys, value]) => JSON.stringify(valueAt(keys)) === JSON.stringify(value)) &&
      (preset.pages ?? []).every((page) => has(core, page)),
  );
}

/** Sets the switches and settings of `preset`, and takes away those of the one before. */
export async function adopt(
  { ledger, store }: Needs<'ledger' | 'store'>,
  preset: Preset,
  before: Preset | undefined,
): Promise<void> {
  const page = await store.load(FRONT_PAGE);
  for (const [keys] of settingsOf(before)) page.setFrontMatter(keys, undefined);
  if (preset.front?.game && ledger.missingGames.length > 0) page.moveAside('game');
  page.setFrontMatter([switchSettings.key], undefined);
  for (const name of preset.off) page.setFrontMatter([switchSettings.key, name], false);
  for (const [keys, value] of settingsOf(preset)) page.setFrontMatter(keys, value);
}

export async function copyPages(core: Needs<'arranger' | 'ledger'>, { pages = [] }: Preset): Promise<void> {
  for (const page of pages) if (!has(core, page)) await core.arranger.create(page.kind, page.name, await page.text());
}
