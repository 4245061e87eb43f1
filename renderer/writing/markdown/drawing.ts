import { syntaxTree } from '@codemirror/language';
import { Facet, type ChangeDesc, type EditorState, type Line, type Range } from '@codemirror/state';
import { Decoration, type DecorationSet, type WidgetType } from '@codemirror/view';
import type { Span } from '#shared/markdown/span.ts';
import { constructs, type Attributes, type Drawing } from '../../ui/text/constructs.ts';
import { drawAside } from './constructs/asides.ts';
import { drawFence } from './constructs/code.ts';
import { drawFrontMatter } from './front-matter.ts';
import { isBlockMark, linesOf, markedParts } from './marked.ts';
import { inVerbatim, stretchesIn } from './stretches.ts';

export interface Drawn {
  readonly decorations: DecorationSet;
  readonly boxes: DecorationSet;
}

/** True for a text that is only read. It has no cursor, so no syntax shows. */
export const atRest = Facet.define<boolean, boolean>({ combine: (values) => values.includes(true) });

const HIDDEN = Decoration.replace({});
const STRETCHES = { aside: drawAside, fence: drawFence, 'front matter': drawFrontMatter };

/** Draws every construct in the visible ranges, and looks at nothing outside them. */
export function drawRanges(state: EditorState, ranges: readonly Span[]): Drawn {
  const drawing = new RangeDrawing(state);
  for (const range of ranges) drawing.draw(range);
  return { decorations: Decoration.set(drawing.decorations, true), boxes: Decoration.set(drawing.boxes, true) };
}

export function mapped({ decorations, boxes }: Drawn, changes: ChangeDesc): Drawn {
  return { decorations: decorations.map(changes), boxes: boxes.map(changes) };
}

/** Draws some whole lines anew, and keeps the rest. No construct may reach into them from outside. */
export function drawAgain(old: Drawn, state: EditorState, lines: Span): Drawn {
  const drawing = new RangeDrawing(state);
  drawing.draw(lines);
  const anew = (set: DecorationSet, add: Range<Decoration>[]): DecorationSet =>
    set.update({ add, sort: true, filter: () => false, filterFrom: lines.from, filterTo: lines.to });
  return { decorations: anew(old.decorations, drawing.decorations), boxes: anew(old.boxes, drawing.boxes) };
}

class RangeDrawing implements Drawing {
  readonly decorations: Range<Decoration>[] = [];
  readonly boxes: Range<Decoration>[] = [];
  #range: Span = { from: 0, to: 0 };
  /** Block marks, fences and front matter: markdown within them is not drawn. */
  #spared: Span[] = [];
  /** A node or line can reach into two visible ranges, and is drawn with the first. */
  #drawnTo = -1;

  constructor(readonly state: EditorState) {}

  draw(visible: Span): void {
    const { state } = this;
    const { doc } = state;
    const from = Math.max(this.#drawnTo + 1, doc.lineAt(visible.from).from);
    const to = doc.lineAt(visible.to).to;
    if (from > to) return;
    this.#range = { from, to };
    this.#drawnTo = to;

    this.#spared = [];
    const stretches = stretchesIn(state, this.#range);
    for (const stretch of stretches) STRETCHES[stretch.kind](stretch, this);
    this.#spared = [
      ...stretches.filter(({ kind }) => kind !== 'aside'),
      ...linesOf(state, this.#range).flatMap((line) => (isBlockMark(state, line) ? markedParts(state, line) : [])),
    ];

    const all = state.facet(constructs);
    syntaxTree(state).iterate({
      from,
      to,
      enter: (node) => {
        // A beat's heading is still set as a heading, even when its label is all there is of it.
        const spared = node.name.startsWith('ATX') ? inVerbatim(state, node.from) : this.#isSpared(node);
        if (spared) return false;
        return all.find((construct) => node.name in construct)?.[node.name]?.(node.node, this) !== false;
      },
    });
  }

  touched({ from, to }: Span): boolean {
    if (this.state.facet(atRest)) return false;
    return this.state.selection.ranges.some(
      ({ anchor, head }) => (anchor >= from && anchor <= to) || (head >= from && head <= to),
    );
  }

  text({ from, to }: Span): string {
    return this.state.sliceDoc(from, to);
  }

  lines({ from, to }: Span): Line[] {
    const span = { from: Math.max(from, this.#range.from), to: Math.min(to, this.#range.to) };
    return span.from > span.to ? [] : linesOf(this.state, span);
  }

  hide(span: Span): void {
    // Only a state field may hide a line break.
    if (span.from < span.to && !this.text(span).includes('\n')) this.#add(this.decorations, span, HIDDEN);
  }

  syntax(span: Span, within: Span): void {
    if (this.touched(within)) this.style(span, 'md-syntax');
    else this.hide(span);
  }

  style(span: Span, name: string, attributes?: Attributes): void {
    if (span.from < span.to) this.#add(this.decorations, span, Decoration.mark({ class: name, attributes }));
  }

  box(span: Span, name: string, attributes?: Attributes): void {
    if (span.from < span.to) this.#add(this.boxes, span, Decoration.mark({ class: name, attributes }));
  }

  line(line: Line, name: string, attributes?: Attributes): void {
    if (line.from < this.#range.from || (!name.startsWith('md-heading') && this.#isSpared(line))) return;
    this.decorations.push(Decoration.line({ class: name, attributes }).range(line.from));
  }

  replace(span: Span, widget: WidgetType): void {
    if (span.from === span.to) this.#add(this.decorations, span, Decoration.widget({ widget, side: 1 }));
    else if (!this.text(span).includes('\n')) this.#add(this.decorations, span, Decoration.replace({ widget }));
  }

  #add(list: Range<Decoration>[], span: Span, decoration: Decoration): void {
    if (!this.#isSpared(span)) list.push(decoration.range(span.from, span.to));
  }

  #isSpared(span: Span): boolean {
    return this.#spared.some((spared) => within(span, spared));
  }
}

function within(inner: Span, outer: Span): boolean {
  return inner.from >= outer.from && inner.to <= outer.to;
}
