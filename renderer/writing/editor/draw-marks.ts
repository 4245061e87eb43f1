import type { EditorState, Extension, Range, StateField } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view';
import { untrack } from 'svelte';
import { showMark, type FoundMark } from '#shared/game/marks.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import { leadOf, rowLine, type Row } from '../../core/text/mark-rows.ts';
import { marksField, onLines } from '../../core/text/marks-field.ts';
import { rowsIn, type Rows } from './join-marks.ts';
import { marksAtHand, type MarkMenu } from './mark-menu.ts';
import { headingTitle, inlineRolls, isDrawn, type InlineRoll } from './mark-shape.ts';
import { BadgeWidget, inFull, MarkWidget } from './mark-widgets.ts';

const hidden = Decoration.replace({});
const sourceLine = Decoration.line({ class: 'cm-mark-source', attributes: { spellcheck: 'false' } });
const beatLine = Decoration.line({ class: 'cm-beat' });

interface MarkDecorations {
  readonly all: Range<Decoration>[];
  /** What the cursor steps over. */
  readonly atoms: Range<Decoration>[];
}

/** Draws the marks in view: block marks in their rows, beats with a badge, inline rolls as their words. */
export function drawMarks(
  menu: MarkMenu,
  copies: StateField<readonly number[]>,
  joined: StateField<Rows>,
  pane: Pane,
): Extension {
  function draw({ state, viewport }: EditorView): [all: DecorationSet, atoms: DecorationSet] {
    const drawing: MarkDecorations = { all: [], atoms: [] };
    const [first, last] = [state.doc.lineAt(viewport.from).number, state.doc.lineAt(viewport.to).number];
    const atHand = marksAtHand(state);
    for (const found of onLines(state.field(marksField).marks, first, last)) {
      if (!found.columns) drawText(drawing, state, found);
    }
    for (const row of rowsIn(state, state.field(joined), first, last)) drawRow(drawing, state, row, atHand);
    for (const roll of inlineRolls(state, first, last)) drawInline(drawing, roll);
    return [Decoration.set([...drawing.all, ...drawing.atoms], true), Decoration.set(drawing.atoms, true)];
  }

  function drawRow({ all, atoms }: MarkDecorations, state: EditorState, row: Row, atHand: readonly FoundMark[]): void {
    const { from, to } = state.selection.main;
    all.push(rowLine(state.doc, row));
    for (const found of row.marks) {
      const line = state.doc.line(found.line);
      const widget = new MarkWidget(menu, found.mark, row.head, {
        offers: atHand.some((each) => each.line === found.line) ? menu.offers(found).map((offer) => offer.title) : [],
        isCopy: state.field(copies).includes(found.line),
        isChosen: from === to ? from <= line.to && to >= line.from : from < line.to && to > line.from,
        lead: leadOf(state, found),
      });
      atoms.push(Decoration.replace({ widget }).range(line.from, line.to));
    }
  }

  /** A mark whose line can be typed in: a beat's heading, or one that is shown as its source. */
  function drawText({ all }: MarkDecorations, state: EditorState, found: FoundMark): void {
    const line = state.doc.line(found.line);
    const { head } = state.selection.main;
    const title = headingTitle(state, line);
    if (title) {
      const isOn = head >= line.from && head <= line.to;
      const inLabel = isOn && (head < title.from || !state.sliceDoc(line.from, title.from).includes(':'));
      const badge = Decoration.replace({ widget: new BadgeWidget(menu, found.mark) });
      all.push(beatLine.range(line.from));
      if (!inLabel && (pane.page?.kind ?? 'entry') === 'entry') all.push(badge.range(line.from, title.from));
      if (title.to < line.to) all.push(hidden.range(title.to, line.to));
    } else if (!isDrawn(state, found.line)) all.push(sourceLine.range(line.from));
  }

  const plugin = ViewPlugin.fromClass(
    class {
      all: DecorationSet;
      atoms: DecorationSet;

      constructor(view: EditorView) {
        [this.all, this.atoms] = untrack(() => draw(view));
      }

      update(update: ViewUpdate): void {
        if (!update.view.composing && needsDrawing(update, copies, joined))
          [this.all, this.atoms] = untrack(() => draw(update.view));
        else [this.all, this.atoms] = [this.all.map(update.changes), this.atoms.map(update.changes)];
      }
    },
    {
      decorations: (drawn) => drawn.all,
      eventHandlers: {
        contextmenu(event, view): boolean {
          const roll = (event.target as Element).closest<HTMLElement>('.cm-roll');
          if (roll) menu.openAt(view.posAtDOM(roll), roll);
          return roll !== null;
        },
      },
    },
  );
  return [plugin, EditorView.atomicRanges.of((view) => view.plugin(plugin)?.atoms ?? Decoration.none)];
}

function drawInline({ all, atoms }: MarkDecorations, { from, to, words, found }: InlineRoll): void {
  const title = inFull(showMark(found.mark));
  all.push(Decoration.mark({ class: 'cm-roll', attributes: { title } }).range(words.from, words.to));
  atoms.push(hidden.range(from, words.from), hidden.range(words.to, to));
}

/** Typing within a line of prose only moves what is drawn. */
function needsDrawing(
  { startState, state, viewportMoved, docChanged, selectionSet }: ViewUpdate,
  copies: StateField<unknown>,
  joined: StateField<Rows>,
): boolean {
  if (viewportMoved || startState.field(marksField) !== state.field(marksField)) return true;
  if (startState.field(joined, false)?.version !== state.field(joined).version) return true;
  return startState.field(copies, false) !== state.field(copies) || (selectionSet && !docChanged);
}
