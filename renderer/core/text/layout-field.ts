import { StateField, type ChangeDesc, type EditorState, type Line, type Transaction } from '@codemirror/state';
import { HEAD_LENGTH, RULE_LINE } from '#shared/markdown/front-matter.ts';
import { keepsLayout, readLayout, type Aside, type Layout } from '#shared/markdown/layout.ts';
import { spansIn, type Span } from '#shared/markdown/span.ts';

export interface PageLayout extends Layout {
  /** Stays the same while edits only move the page's front matter, fences and asides along. */
  readonly version: number;
}

/** What in the editor's page is front matter, code or private. Typing prose reads the page again only near a `---` at its top. */
export const layoutField = StateField.define<PageLayout>({
  create: ({ doc }) => ({ ...readLayout(doc.toString()), version: 0 }),
  update(old, tr) {
    if (!tr.docChanged) return old;
    const moved = mapped(old, tr.changes);
    if (onlyMoves(old, tr)) return moved;
    const read = readLayout(tr.newDoc.toString());
    const isSame =
      read.bodyFrom === moved.bodyFrom && sameSpans(read.fences, moved.fences) && sameSpans(read.asides, moved.asides);
    return { ...read, version: old.version + (isSame ? 0 : 1) };
  },
});

export function asidesIn(state: EditorState, span: Span): Aside[] {
  return spansIn(state.field(layoutField).asides, span);
}

/** Whether a change makes private any text that was not, or public any that was. What it adds or deletes is not asked. */
export function changesPrivacy({ changes, startState, state }: Transaction): boolean {
  if (startState.field(layoutField).version === state.field(layoutField).version) return false;
  const privateText = (of: EditorState, from: number, to: number): string => {
    const { bodyFrom, asides } = of.field(layoutField);
    return spansIn([{ from: 0, to: bodyFrom }, ...asides], { from, to })
      .map((span) => of.sliceDoc(Math.max(from, span.from), Math.min(to, span.to)).replace(/\s+/g, ''))
      .join('');
  };
  let differs = false;
  changes.iterGaps((before, after, length) => {
    differs ||= privateText(startState, before, before + length) !== privateText(state, after, after + length);
  });
  return differs;
}

export const PRIVACY_KEPT = 'That was not done, as it would change what is private here.';

/** The line before and after a change that stays within one line. Null for any other change. */
export function editedLine({ changes, startState, newDoc }: Transaction): [before: Line, after: Line] | null {
  const lines: ([Line, Line] | null)[] = [];
  changes.iterChangedRanges((fromA, toA, fromB, toB) => {
    const [before, after] = [startState.doc.lineAt(fromA), newDoc.lineAt(fromB)];
    lines.push(toA <= before.to && toB <= after.to ? [before, after] : null);
  });
  return lines.length === 1 ? (lines[0] ?? null) : null;
}

function onlyMoves(old: Layout, tr: Transaction): boolean {
  const [before, after] = editedLine(tr) ?? [];
  if (!before || !after || before.from < old.bodyFrom) return false;
  const headEnd = old.bodyFrom + HEAD_LENGTH;
  if (before.from <= headEnd && RULE_LINE.test(tr.startState.sliceDoc(old.bodyFrom, headEnd))) return false;
  // An aside that is not closed ends where its paragraph does.
  if (old.doubts.length > 0 && !(before.text.trim() && after.text.trim())) return false;
  return keepsLayout(before.text, after.text, (at, side) => tr.changes.mapPos(before.from + at, side) - after.from);
}

function mapped(layout: PageLayout, changes: ChangeDesc): PageLayout {
  const { bodyFrom, fences, asides, doubts } = layout;
  if (fences.length + asides.length + doubts.length === 0 && !changes.touchesRange(0, bodyFrom)) return layout;
  const move = <Moved extends Span>(span: Moved, growsAtEnd: boolean): Moved => {
    const [from, to] = [changes.mapPos(span.from, 1), changes.mapPos(span.to, growsAtEnd ? 1 : -1)];
    return from === span.from && to === span.to ? span : { ...span, from, to };
  };
  return {
    ...layout,
    bodyFrom: changes.mapPos(bodyFrom, -1),
    fences: fences.map((fence) => move(fence, false)),
    asides: asides.map((aside) => move(aside, !aside.closed)),
    doubts: doubts.map((doubt) => ({ ...doubt, at: changes.mapPos(doubt.at, 1) })),
  };
}

function sameSpans(one: readonly Span[], other: readonly Span[]): boolean {
  return (
    one.length === other.length && one.every(({ from, to }, at) => from === other[at]?.from && to === other[at].to)
  );
}
