/** What the player last chose, which the dialogs start from. */
import { usualOptions, type ExportOptions } from '#shared/export/options.ts';
import { safeFileName } from '#shared/pages/names.ts';
import type { Play } from '../campaign/play.ts';
import { beside } from './disk-paths.ts';

export const LAST_OPTIONS = 'export.options';

export function lastOptions({ memory }: Play): ExportOptions {
  return { ...usualOptions(), ...memory.get<Partial<ExportOptions>>(LAST_OPTIONS, {}) };
}

/** A file named for the campaign: beside the one remembered under `key`, or else beside the campaign. */
export function suggestedPath({ memory, folder, settings }: Play, key: string, ending: string): string {
  return beside(memory.get(key, folder), safeFileName(settings.campaignName) + ending);
}

export async function copyEntry(play: Play, style = lastOptions(play).style): Promise<void> {
  const { page } = play.desk;
  if (!page) return;
  await navigator.clipboard.writeText(await play.host.call('export.entry', { path: page.path, style }));
  play.stage.notify(`Copied “${page.name}” as markdown`);
}
