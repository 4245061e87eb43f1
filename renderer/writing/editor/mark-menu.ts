import type { EditorState } from '@codemirror/state';
import { showMark, kindOf, type FoundMark } from '#shared/game/marks.ts';
import { unlink } from '#shared/markdown/links.ts';
import { unstamped } from '#shared/markdown/mark-syntax.ts';
import { sayMark } from '#shared/marks/say.ts';
import type { MarkAction, MarkAt } from '../../core/feature.ts';
import { blockMarkOn, firstFrom, marksField, onLines, showSource } from '../../core/text/marks-field.ts';
import type { Needs } from '../../core/core.ts';
import { deleteUnit } from '../../core/units.ts';
import type { MenuItem } from '../../ui/stage.svelte.ts';
import { headingTitle } from './mark-shape.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';

type Given = Needs<'features' | 'ledger' | 'pen' | 'settings' | 'stage' | 'store'>;

const LONGEST_RUN = 4;

/** The block marks that the cursor is on or has just left behind, nearest first. These show their offers. */
export function marksAtHand(state: EditorState): FoundMark[] {
  const run: FoundMark[] = [];
  const cursor = state.doc.lineAt(state.selection.main.head).number;
  for (let line = cursor; line >= Math.max(1, cursor - 2 * LONGEST_RUN); line--) {
    const found = blockMarkOn(state, line);
    if (found) run.push(found);
    else if (line < cursor && state.doc.line(line).length > 0) break;
  }
  return run;
}

/** What can be done to a mark, and the menu that offers it. */
export class MarkMenu {
  readonly #core: Given;
  readonly #pane: Pane;

  constructor(core: Given, pane: Pane) {
    this.#pane = pane;
    this.#core = core;
  }

  offers(found: FoundMark): MarkAction[] {
    return this.#actions(found).filter((action) => action.offer);
  }

  takeOffer(position: number, title: string): void {
    const found = this.#markAt(position);
    const offer = found && this.offers(found).find((each) => each.title === title);
    this.#core.stage.attempt(() => offer?.run());
  }

  openAt(position: number, anchor: HTMLElement): void {
    const found = this.#markAt(position);
    if (found) this.#open(found, anchor, []);
  }

  /** Opens the menu of the mark at the cursor, else of the last one before it. */
  openNearest(): void {
    const { view } = this.#pane;
    const { state } = view;
    const { marks } = state.field(marksField);
    const { head } = state.selection.main;
    const found = this.#markAt(head) ?? marks[firstFrom(marks, state.doc.lineAt(head).number) - 1];
    if (!found) throw new Error('There is no mark before the cursor.');
    const others = marksAtHand(state).filter((each) => each.line !== found.line && !found.columns);
    const position = state.doc.line(found.line).from + (found.columns ? found.columns[0] + 1 : 0);
    const { node } = view.domAtPos(view.visibleRanges.some(({ from }) => from <= position) ? position : head);
    const anchor = (node instanceof HTMLElement ? node : node.parentElement)?.closest<HTMLElement>(
      '.cm-roll, .cm-line',
    );
    this.#open(
      found,
      anchor ?? view.contentDOM,
      others.flatMap((each) => this.offers(each)),
    );
  }

  #open(found: FoundMark, anchor: HTMLElement, nearby: readonly MenuItem[]): void {
    const { ledger, stage } = this.#core;
    ledger.whenWhole(() => stage.menu('Mark', anchor, this.#actions(found), nearby, this.#common(found)));
  }

  /** The mark at `position`, or the last inline roll before it on its line. */
  #markAt(position: number): FoundMark | undefined {
    const { state } = this.#pane.view;
    const line = state.doc.lineAt(position);
    const marks = onLines(state.field(marksField).marks, line.number);
    return marks.findLast(({ columns }) => line.from + (columns?.[0] ?? 0) <= position);
  }

  #placed(found: FoundMark): MarkAt {
    return { ...found, page: this.#pane.path ?? '' };
  }

  #actions(found: FoundMark): MarkAction[] {
    const { features, ledger, store } = this.#core;
    const at = this.#placed(found);
    // Changing a copy would only set it at odds with its original.
    const isCopy = (): boolean => ledger.copies(at.page).some((copy) => copy.line === at.line);
    return store.readOnly || !ledger.isWhole || isCopy() ? [] : features.markActions(at);
  }

  #common(found: FoundMark): MenuItem[] {
    const { store } = this.#core;
    const shown = showMark(found.mark);
    const isChange = shown.role === 'change' || !shown.result;
    const result = isChange ? sayMark(shown, found.mark.owner) : unlink(shown.result ?? '');
    const reveal = (): void => {
      const line = this.#pane.view.state.doc.line(found.line);
      const title = kindOf(found.mark).form === 'heading' ? headingTitle(this.#pane.view.state, line) : null;
      const anchor = title
        ? line.from + line.text.indexOf(' ') + 1
        : line.from + (found.columns?.[1] ?? unstamped(line.text).length);
      this.#pane.view.dispatch({ selection: { anchor }, effects: showSource.of(true), scrollIntoView: true });
      this.#pane.focus();
    };
    return [
      { title: 'Copy the result', run: () => navigator.clipboard.writeText(result) },
      { title: 'Show the source', run: reveal },
      ...(store.readOnly ? [] : [{ title: 'Delete', run: () => deleteUnit(this.#core, this.#placed(found)) }]),
    ];
  }
}
