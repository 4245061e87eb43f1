/** A map's settings as its dialog holds them, and as its front matter does. */
import type { MapSettings, Step } from '#shared/systems/maps/rules/settings.ts';
import { printDuration } from '#shared/text/durations.ts';

interface StepDraft {
  step: string;
  roll: string;
}

export interface MapDraft extends StepDraft, Record<'image' | 'grid' | 'size' | 'cell' | 'offset' | 'uses', string> {
  veil: boolean;
  terrain: (StepDraft & { name: string; colour?: string })[];
}

const stepDraft = ({ time, roll = '' }: Step = {}): StepDraft => ({ step: time ? printDuration(time) : '', roll });

export function draftOf(settings: MapSettings | undefined): MapDraft {
  const { image = '', columns, rows, cell = '', offset, uses = '', veil = false, step, terrain = [] } = settings ?? {};
  return {
    image,
    grid: settings ? (settings.grid ?? 'none') : 'hex',
    size: [columns, rows].filter(Boolean).join(' × '),
    cell: String(cell),
    offset: offset ? `${offset.x}, ${offset.y}` : '',
    veil,
    ...stepDraft(step),
    uses,
    terrain: terrain.map((each) => ({ name: each.name, colour: each.colour, ...stepDraft(each) })),
  };
}

function filled(fields: Record<string, string | undefined>): Record<string, string | undefined> {
  return Object.fromEntries(Object.entries(fields).map(([key, typed]) => [key, typed?.trim() || undefined]));
}

/** Every key, with no value where the draft leaves it empty. */
export function frontMatterOf({ grid, veil, terrain, ...typed }: MapDraft): Record<string, unknown> {
  const named = terrain.filter(({ name }) => name.trim()).map(({ name, ...own }) => [name.trim(), filled(own)]);
  return {
    grid: grid === 'none' ? undefined : grid,
    ...filled(typed),
    veil: veil || undefined,
    terrain: named.length > 0 ? Object.fromEntries(named) : undefined,
  };
}
