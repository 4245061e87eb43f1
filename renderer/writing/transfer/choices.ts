/** What the player last chose, which the dialogs start from. */
import type { LineInDoubt } from '#shared/export/doubts.ts';
import { usualOptions, type ExportOptions } from '#shared/export/options.ts';
import { safeFileName } from '#shared/pages/names.ts';
import type { Needs } from '../../core/core.ts';
import { siblingPath } from './disk-paths.ts';

export const LAST_OPTIONS = 'export.options';

export function lastOptions({ memory }: Needs<'memory'>): ExportOptions {
  return { ...usualOptions(), ...memory.get<Partial<ExportOptions>>(LAST_OPTIONS, {}) };
}

export function suggestedName({ settings }: Needs<'settings'>, ending: string): string {
  return safeFileName(settings.campaignName) + ending;
}

/** Beside the file remembered under `key`, or else beside the campaign. */
export function suggestedPath({ folder, memory }: Needs<'folder' | 'memory'>, key: string, name: string): string {
  return siblingPath(memory.get(key, folder), name);
}

/** Gives the lines in doubt, and copies nothing, if there are any. */
export async function copyEntry(
  core: Needs<'folder' | 'host' | 'memory' | 'panes' | 'settings' | 'stage'>,
  options = lastOptions(core),
): Promise<readonly LineInDoubt[]> {
  const { page } = core.panes.active;
  if (!page) return [];
  const copied = await core.host.call('export.entry', { path: page.path, options });
  if ('doubts' in copied) return copied.doubts;
  const forms = Object.entries({ 'text/plain': copied.markdown, 'text/html': copied.html });
  const item = Object.fromEntries(forms.map(([type, text]) => [type, new Blob([text], { type })]));
  await navigator.clipboard.write([new ClipboardItem(item)]);
  core.stage.notify(`Copied “${page.name}” as markdown and as formatted text`);
  return [];
}
