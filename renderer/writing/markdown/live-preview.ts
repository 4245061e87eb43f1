import { syntaxTree } from '@codemirror/language';
import type { Transaction } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { marksField } from '../../core/text/marks-field.ts';
import { redraw } from '../../ui/text/constructs.ts';
import { drawAgain, drawRanges, mapped, type Drawn } from './drawing.ts';
import { typedParagraph } from './typed-paragraph.ts';

function changesLook({ effects, reconfigured, startState, state }: Transaction): boolean {
  return (
    reconfigured ||
    effects.some((effect) => effect.is(redraw)) ||
    startState.field(marksField) !== state.field(marksField)
  );
}

class LivePreview {
  drawn: Drawn;
  /** While the pointer is down the text must not shift under it. */
  #selecting = false;
  #stale = false;

  constructor(readonly view: EditorView) {
    this.drawn = drawRanges(view.state, view.visibleRanges);
  }

  update(update: ViewUpdate): void {
    const { view, state, startState, changes, transactions } = update;
    const isBehind = this.#stale;
    const moved = update.docChanged || update.viewportChanged || syntaxTree(state) !== syntaxTree(startState);
    this.#stale ||= moved || update.selectionSet || transactions.some(changesLook);
    if (!this.#stale || (this.#selecting && !moved)) return;

    // Redrawing the text that is being composed would end the composition.
    if (view.composing) {
      this.drawn = mapped(this.drawn, changes);
    } else {
      const paragraph = isBehind || update.viewportMoved ? undefined : typedParagraph(transactions, view.viewport);
      this.drawn = paragraph
        ? drawAgain(mapped(this.drawn, changes), state, paragraph)
        : drawRanges(state, view.visibleRanges);
      this.#stale = false;
    }
  }

  press(): void {
    this.#selecting = true;
    const released = new AbortController();
    for (const name of ['mouseup', 'dragend', 'contextmenu', 'keydown']) {
      const release = (): void => {
        released.abort();
        this.#selecting = false;
        this.catchUp();
      };
      this.view.dom.ownerDocument.addEventListener(name, release, { signal: released.signal, capture: true });
    }
  }

  /** Waits for the editor to finish with the event at hand, and then draws what was put off. */
  catchUp(): void {
    setTimeout(
      () => this.#stale && this.view.plugin(livePreview) === this && this.view.dispatch({ effects: redraw.of(null) }),
    );
  }
}

export const livePreview: ViewPlugin<LivePreview> = ViewPlugin.fromClass(LivePreview, {
  decorations: (preview) => preview.drawn.decorations,
  provide: (plugin) => EditorView.outerDecorations.of((view) => view.plugin(plugin)?.drawn.boxes ?? Decoration.none),
  eventObservers: {
    mousedown() {
      this.press();
    },
    compositionend() {
      this.catchUp();
    },
  },
});
