import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { untrack } from 'svelte';
import type { Needs } from '../../core/core.ts';
import { blockBelow } from '../../ui/text/block-below.ts';
import { ComponentWidget } from '../common/component-widget.ts';
import type { Aftermath } from './aftermath.svelte.ts';
import Outcome from './Outcome.svelte';

/** The move's own line and the last of its unit, or nothing. */
const linesOf = ({ text, at, lastLine }: Aftermath): number[] => (text && at && lastLine ? [at.line, lastLine] : []);

/** While the whole outcome is on show, the mark does not repeat its opening words. */
const told = Decoration.line({ class: 'cm-outcome-shown' });
const theme = EditorView.baseTheme({ '.cm-outcome-shown .mark-says': { display: 'none' } });

/** Draws the outcome under the last line of its move's unit. The line follows the ledger, and no key in the prose. */
export function underMove({ commands, journal }: Needs<'commands' | 'journal'>, aftermath: Aftermath): Extension {
  const widget = new ComponentWidget(Outcome, { aftermath, commands });
  const setLines = StateEffect.define<number[]>();
  const placesOf = (lines: number[], doc: EditorView['state']['doc']): number[] =>
    lines.some((line) => line > doc.lines) ? [] : lines.map((line) => doc.line(line).from);
  const places = StateField.define<number[]>({
    create: ({ doc }) =>
      placesOf(
        untrack(() => linesOf(aftermath)),
        doc,
      ),
    update(old, tr) {
      const effect = tr.effects.find((each) => each.is(setLines));
      if (effect) return placesOf(effect.value, tr.newDoc);
      return tr.docChanged ? old.map((place) => tr.changes.mapPos(place, 1)) : old;
    },
  });
  $effect(() => {
    const lines = linesOf(aftermath);
    void journal.shown;
    untrack(() => {
      const { view } = journal;
      if ((view.state.field(places, false) ?? []).join() === placesOf(lines, view.state.doc).join()) return;
      const inView = view.hasFocus && lines[0] ? [EditorView.scrollIntoView(view.state.selection.main.head)] : [];
      view.dispatch({ effects: [setLines.of(lines), ...inView] });
    });
  });
  return [
    places,
    theme,
    EditorView.decorations.compute([places, 'doc'], (state) => {
      const [first, last] = state.field(places);
      if (first === undefined || last === undefined) return Decoration.none;
      return Decoration.set([told.range(state.doc.lineAt(first).from), blockBelow(state.doc, last, widget)], true);
    }),
  ];
}
