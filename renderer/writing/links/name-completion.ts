/** The rest of a name, shown faintly after the cursor. Tab takes it, and every other key does what it always does. */
import { completionStatus } from '@codemirror/autocomplete';
import { Prec, StateEffect, StateField, type EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, WidgetType } from '@codemirror/view';
import type { Directory } from '#shared/pages/directory.ts';
import { restOfName } from '#shared/pages/mentions/finish.ts';
import { Names } from '#shared/pages/mentions/names.ts';
import { isLiteral, marksField } from '../../core/text/marks-field.ts';
import { isPlain } from '../../core/text/plain-lines.ts';

/** How far back a name that was used before is preferred. */
const REACH = 2000;
/** In a link, a table's name, code or a row of a table, Tab has other work. */
const ELSEWHERE = /\[\[[^\]]*$|\{[^}]*$|^[\s>]*\||^[^`]*(?:`[^`]*`[^`]*)*`[^`]*$/;

class Rest extends WidgetType {
  constructor(readonly rest: string) {
    super();
  }

  override eq(other: Rest): boolean {
    return other.rest === this.rest;
  }

  toDOM(): HTMLElement {
    const element = document.createElement('span');
    element.className = 'rest-of-name';
    element.ariaHidden = 'true';
    element.dataset.rest = this.rest;
    return element;
  }
}

function restAt(state: EditorState, directory: Directory): string {
  const { head, empty } = state.selection.main;
  if (!empty || /[\p{L}\p{N}]/u.test(state.sliceDoc(head, head + 1))) return '';
  const rest = restOfName(state.sliceDoc(Math.max(0, head - REACH), head), Names.of(directory));
  if (!rest) return '';
  const { from, number, text } = state.doc.lineAt(head);
  if (isPlain(text) || isLiteral(state.field(marksField), number)) return '';
  return ELSEWHERE.test(state.sliceDoc(from, head)) ? '' : rest;
}

export function completeNames(currentDirectory: () => Directory): Extension {
  const dismiss = StateEffect.define<null>();
  const offered = StateField.define<string>({
    create: () => '',
    update(rest, tr) {
      // Drawing beside text that is being composed would end the composition.
      if (tr.isUserEvent('input.type') && !tr.isUserEvent('input.type.compose'))
        return restAt(tr.state, currentDirectory());
      return tr.docChanged || tr.selection || tr.effects.some((effect) => effect.is(dismiss)) ? '' : rest;
    },
  });

  function take(view: EditorView): boolean {
    const rest = view.state.field(offered);
    if (!rest || completionStatus(view.state) === 'active') return false;
    view.dispatch(view.state.replaceSelection(rest), { userEvent: 'input.complete', scrollIntoView: true });
    return true;
  }

  function drop(view: EditorView): boolean {
    if (view.state.field(offered)) view.dispatch({ effects: dismiss.of(null) });
    return false;
  }

  return [
    offered,
    EditorView.focusChangeEffect.of((state, hasFocus) => (!hasFocus && state.field(offered) ? dismiss.of(null) : null)),
    EditorView.decorations.compute([offered, 'selection'], (state) => {
      const rest = state.field(offered);
      if (!rest) return Decoration.none;
      return Decoration.set(Decoration.widget({ widget: new Rest(rest), side: 1 }).range(state.selection.main.head));
    }),
    Prec.highest(
      keymap.of([
        { key: 'Tab', run: take },
        { key: 'Escape', run: drop },
      ]),
    ),
  ];
}
