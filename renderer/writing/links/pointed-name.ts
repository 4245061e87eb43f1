import type { Extension } from '@codemirror/state';
import { ViewPlugin, type EditorView } from '@codemirror/view';
import type { Directory } from '#shared/pages/directory.ts';
import { findMentions, type Mention } from '#shared/pages/mentions/find.ts';
import { Names } from '#shared/pages/mentions/names.ts';
import { mentionAt } from '../../core/text/named.ts';

/** A link or a name on screen. */
export interface Target {
  /** What would stand between a link's brackets. */
  readonly inner: string;
  readonly box: DOMRect;
}

export function holds({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: MouseEvent): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Where a mention is drawn. One inside a mark has the mark's place. */
export function targetOf(view: EditorView, { page, from, to }: Mention): Target {
  const [start, end] = [view.coordsAtPos(from, 1), view.coordsAtPos(to, -1)];
  const { left = 0, top = 0 } = start ?? {};
  const { right = left, bottom = top } = end ?? {};
  const box = new DOMRect(Math.min(left, right), top, Math.abs(right - left), bottom - top);
  return { inner: page.link, box };
}

/** The name under the pointer, in prose or among the words of a drawn mark. Nothing is drawn to tell it by. */
export function pointedName(view: EditorView, directory: Directory, event: MouseEvent): Target | undefined {
  const range = document.caretRangeFromPoint?.(event.clientX, event.clientY);
  const { startContainer: node, startOffset: at = 0 } = range ?? {};
  if (!range || !(node instanceof Text) || !view.contentDOM.contains(node)) return undefined;
  const isInMark = node.parentElement?.closest('.cm-content [contenteditable=false]');
  const found = isInMark
    ? findMentions(node.data, Names.of(directory)).find(({ from, to }) => from <= at && at <= to)
    : mentionAt(view.state, directory, view.posAtDOM(node, at));
  if (!found) return undefined;
  const placeOf = (offset: number): { node: Node; offset: number } =>
    isInMark ? { node, offset } : view.domAtPos(offset);
  const [start, end] = [placeOf(found.from), placeOf(found.to)];
  range.setStart(start.node, start.offset);
  range.setEnd(end.node, end.offset);
  // A name that runs over the end of a line has a box on each.
  const box = [...range.getClientRects()].find((each) => holds(each, event));
  return box && { inner: found.page.link, box };
}

/** A plain click on a name places the cursor, and it takes Ctrl or Cmd to follow it. Drawn marks hear of neither. */
export function followNames(directory: () => Directory, follow: (inner: string, event: MouseEvent) => void): Extension {
  return ViewPlugin.define((view) => {
    const press = (event: MouseEvent): void => {
      const isHeld = event.button === 0 && (event.ctrlKey || event.metaKey) && !event.defaultPrevented;
      const name = isHeld ? pointedName(view, directory(), event) : undefined;
      if (!name) return;
      event.preventDefault();
      event.stopPropagation();
      follow(name.inner, event);
    };
    view.contentDOM.addEventListener('mousedown', press, true);
    return { destroy: () => view.contentDOM.removeEventListener('mousedown', press, true) };
  });
}
