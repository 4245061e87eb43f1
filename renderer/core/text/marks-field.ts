import { Facet, StateEffect, StateField, type EditorState, type Transaction } from '@codemirror/state';
import { readLine, scanPage, type Reading, type FoundMark, type Scan } from '#shared/game/marks.ts';
import { GIT_CONFLICT, GIT_MARKER } from '#shared/markdown/git-conflicts.ts';
import { spanAt } from '#shared/markdown/span.ts';
import { mayHoldMark, type Spot } from '#shared/marks/scan.ts';
import { asTakenUp, NONE_TAKEN_UP, type TakenUp } from '#shared/marks/uptake.ts';
import { editedLine, layoutField } from './layout-field.ts';

/** The marks of a page in the editor, kept up with every change. */
export interface PageMarks extends Scan {
  /** The same with the lines that are marks only in some campaigns. The ledger settles those for itself. */
  readonly scan: Scan;
  readonly takenUp: TakenUp;
  /** What the ledger folds. It stays the same object while the typing changes no mark and moves none to another line. */
  readonly meaning: Scan;
  /** The line that is shown as source because the player is editing it. */
  readonly editing: number | null;
  /** The number of the first line after the front matter. */
  readonly firstLine: number;
  /** The first and last line of each closed code fence. */
  readonly fences: readonly (readonly [first: number, last: number])[];
  readonly readings: ReadonlyMap<string, Reading | null>;
}

/** Shows the source of the line that the cursor is on, until the cursor leaves it; or with false, stops. */
export const showSource = StateEffect.define<boolean>();

/** What the campaign has taken up when a state is made, and the effect that says that it has changed. */
export const firstTakenUp = Facet.define<TakenUp, TakenUp>({ combine: ([first]) => first ?? NONE_TAKEN_UP });
export const takeUp = StateEffect.define<TakenUp>();

export const marksField = StateField.define<PageMarks>({
  create(state) {
    const scanned = scanAll(state, new Map());
    const takenUp = state.facet(firstTakenUp);
    return { ...scanned, ...asTakenUp(scanned.scan, takenUp), takenUp, meaning: scanned.scan, editing: null };
  },
  update(old, tr) {
    const editing = editingAfter(old, tr);
    const takenUp = tr.effects.find((effect) => effect.is(takeUp))?.value ?? old.takenUp;
    const isAsBefore = editing === old.editing && takenUp === old.takenUp;
    if (!tr.docChanged && isAsBefore) return old;
    const scanned = tr.docChanged ? (scanEditedLine(old, tr) ?? scanAll(tr.state, old.readings)) : old;
    const { scan } = scanned;
    const meaning = editing === null ? scan : holdLine(scan, editing, lastGood(old, tr, editing));
    if (scanned === old && isAsBefore && meaning.marks === old.meaning.marks) return old;
    return {
      ...scanned,
      ...asTakenUp(scan, takenUp),
      takenUp,
      editing,
      meaning: sameMeaning(meaning, old.meaning) ? old.meaning : meaning,
    };
  },
  provide: () => layoutField,
});

/** The index of the first of `spots` that stands on or after `line`. */
export function firstFrom(spots: readonly Spot[], line: number): number {
  let [low, high] = [0, spots.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((spots[middle]?.line ?? 0) < line) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function onLines<Found extends Spot>(spots: readonly Found[], first: number, last = first): Found[] {
  return spots.slice(firstFrom(spots, first), firstFrom(spots, last + 1));
}

/** The block mark or beat heading that is this line, if it is one. */
export function blockMarkOn(state: EditorState, line: number): FoundMark | undefined {
  return blockOf(state.field(marksField), line);
}

/** True for a line of front matter or of a closed code fence, where nothing is a mark. */
export function isLiteral({ firstLine, fences }: Pick<PageMarks, 'firstLine' | 'fences'>, line: number): boolean {
  return line < firstLine || fences.some(([first, last]) => first <= line && line <= last);
}

function blockOf({ marks }: Scan, line: number): FoundMark | undefined {
  const found = marks[firstFrom(marks, line)];
  return found?.line === line && !found.columns ? found : undefined;
}

type Scanned = Pick<PageMarks, 'scan' | 'firstLine' | 'fences' | 'readings'>;

function scanAll(state: EditorState, known: PageMarks['readings']): Scanned {
  const { doc } = state;
  const layout = state.field(layoutField);
  const readings = new Map<string, Reading | null>();
  const scan = scanPage(doc.toString(), layout, (line) => {
    const reading = known.get(line) ?? readLine(line);
    readings.set(line, reading);
    return reading;
  });
  const lineAt = (at: number): number => doc.lineAt(at).number;
  const fences = layout.fences.map(({ from, to }) => [lineAt(from), lineAt(to)] as const);
  return { scan, readings, fences, firstLine: layout.bodyFrom === 0 ? 1 : lineAt(layout.bodyFrom - 1) + 1 };
}

/** The quick way, for a change within one line that can bear on no other. */
function scanEditedLine(old: PageMarks, tr: Transaction): Scanned | null {
  const [before, after] = editedLine(tr) ?? [];
  if (!before || !after || tr.startState.field(layoutField).version !== tr.state.field(layoutField).version)
    return null;
  if (GIT_MARKER.test(before.text) || GIT_MARKER.test(after.text)) return null;
  if (!mayHoldMark(before.text) && !mayHoldMark(after.text)) return old;
  if (isLiteral(old, after.number) || old.unreadable.some(({ problem }) => problem === GIT_CONFLICT)) return null;

  const scan = scanPage(after.text);
  const privacy = spanAt(tr.state.field(layoutField).asides, after.from) && { isPrivate: true as const };
  const found = scan.marks.map((each) => (each.columns ? each : { ...each, ...privacy }));
  const splice = <Found extends Spot>(all: readonly Found[], fresh: readonly Found[]): Found[] => [
    ...all.slice(0, firstFrom(all, after.number)),
    ...fresh.map((each) => ({ ...each, line: after.number })),
    ...all.slice(firstFrom(all, after.number + 1)),
  ];
  const { marks, unreadable } = old.scan;
  return { ...old, scan: { marks: splice(marks, found), unreadable: splice(unreadable, scan.unreadable) } };
}

function editingAfter(old: PageMarks, tr: Transaction): number | null {
  const line = tr.newDoc.lineAt(tr.newSelection.main.head);
  const asked = tr.effects.find((effect) => effect.is(showSource));
  if (asked) return asked.value ? line.number : null;
  const was = tr.startState.doc.lineAt(tr.startState.selection.main.head);
  const stayed = tr.newDoc.lineAt(tr.changes.mapPos(was.from, -1)).number === line.number;
  if (!stayed || line.length === 0) return null;
  if (old.editing !== null) return line.number;
  const typed =
    tr.isUserEvent('input.type') || (tr.isUserEvent('delete') && tr.newDoc.lines === tr.startState.doc.lines);
  return typed && /^ {0,3}[>#]/.test(line.text) ? line.number : null;
}

function lastGood(old: PageMarks, tr: Transaction, editing: number): FoundMark | undefined {
  const found = blockOf(old.meaning, tr.startState.doc.lineAt(tr.startState.selection.main.head).number);
  return found && (found.line === editing ? found : { ...found, line: editing });
}

/** A line that is being edited is not yet a problem, and means what it last meant. */
function holdLine(scan: Scan, line: number, held: FoundMark | undefined): Scan {
  if (blockOf(scan, line)) return scan;
  const unreadable = scan.unreadable.filter((each) => each.line !== line);
  return { unreadable, marks: held ? scan.marks.toSpliced(firstFrom(scan.marks, line), 0, held) : scan.marks };
}

function sameMeaning(one: Scan, other: Scan): boolean {
  const same = <Found extends Spot>(a: readonly Found[], b: readonly Found[], of: (found: Found) => unknown): boolean =>
    a === b ||
    (a.length === b.length &&
      a.every((found, index) => {
        const twin = b[index];
        return found === twin || (found.line === twin?.line && JSON.stringify(of(found)) === JSON.stringify(of(twin)));
      }));
  return (
    same(one.marks, other.marks, (found) => [found.mark, found.isPrivate]) &&
    same(one.unreadable, other.unreadable, (found) => found.problem)
  );
}
