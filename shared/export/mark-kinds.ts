/** The kinds of mark as a player chooses among them. They follow from the labels, so a new system's are there too. */
import { kindOf, showMark } from '../game/marks.ts';
import { KINDS } from '../game/systems.ts';
import type { MarkBase, Shown } from '../marks/kind.ts';
import { nameKey } from '../pages/names.ts';
import type { Style } from './options.ts';

const LABELS = KINDS.flatMap(({ form, labels }) => (form === 'quote' ? labels : []));

/** `Fact ends` goes with `Fact`. */
function family(label: string): string {
  const shorter = LABELS.find((other) => label.startsWith(`${other} `));
  return shorter ? family(shorter) : label;
}

const FAMILIES = new Map(LABELS.map((label) => [label, family(label)]));

const LABEL_KEYS = new Set(LABELS.map(nameKey));

/** Any other label is a speaker's, or the player's own. */
export const isMarksLabel = (label: string): boolean => LABEL_KEYS.has(nameKey(label));

export const KIND_NAMES: readonly string[] = [...new Set(FAMILIES.values())];

export function kindName(mark: MarkBase, { label }: Shown = showMark(mark)): string {
  return FAMILIES.get(label) ?? FAMILIES.get(kindOf(mark).labels[0] ?? '') ?? label;
}

/** Whether a style prints such a mark, unless the player says otherwise. Of a scene, the story prints the answer. */
export function isUsual(style: Style, { role }: Shown): boolean {
  if (style === 'story') return role === 'scene';
  return style !== 'answers' || (role !== 'dice' && role !== 'change');
}

export interface KindInUse {
  readonly name: string;
  readonly sample: Shown;
}

/** The kinds among `marks`, in the order of their systems. Beats are headings, and notes to self have their own switch. */
export function kindsAmong(marks: Iterable<MarkBase>): KindInUse[] {
  const samples = new Map<string, Shown>();
  for (const mark of marks) {
    const shown = showMark(mark);
    if (kindOf(mark).form !== 'heading' && !kindOf(mark).toSelf) samples.set(kindName(mark, shown), shown);
  }
  return KIND_NAMES.flatMap((name) => {
    const sample = samples.get(name);
    return sample ? { name, sample } : [];
  });
}
