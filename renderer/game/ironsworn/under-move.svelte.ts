import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { untrack } from 'svelte';
import type { Needs } from '../../core/core.ts';
import { blockBelow } from '../../ui/text/block-below.ts';
import { ComponentWidget } from '../common/component-widget.ts';
import type { Aftermath } from './aftermath.svelte.ts';
import Outcome from './Outcome.svelte';

const lineOf = ({ text, lastLine }: Aftermath): number | undefined => (text ? lastLine : undefined);

/** Draws the outcome under the last line of its move's unit. The line follows the ledger, and no key in the prose. */
export function underMove({ commands, journal }: Needs<'commands' | 'journal'>, aftermath: Aftermath): Extension {
  const widget = new ComponentWidget(Outcome, { aftermath, commands });
  const setLine = StateEffect.define<number | undefined>();
  const placeOf = (line: number | undefined, doc: EditorView['state']['doc']): number | undefined =>
    line === undefined || line > doc.lines ? undefined : doc.line(line).from;
  const place = StateField.define<number | undefined>({
    create: ({ doc }) =>
      placeOf(
        untrack(() => lineOf(aftermath)),
        doc,
      ),
    update(old, tr) {
      const effect = tr.effects.find((each) => each.is(setLine));
      return effect ? placeOf(effect.value, tr.newDoc) : old && tr.changes.mapPos(old, 1);
    },
  });
  $effect(() => {
    const { at } = aftermath;
    const lastLine = lineOf(aftermath);
    void [at, journal.shown];
    untrack(() => {
      const { view } = journal;
      if (view.state.field(place, false) === placeOf(lastLine, view.state.doc)) return;
      const inView = view.hasFocus && lastLine ? [EditorView.scrollIntoView(view.state.selection.main.head)] : [];
      view.dispatch({ effects: [setLine.of(lastLine), ...inView] });
    });
  });
  return [
    place,
    EditorView.decorations.compute([place, 'doc'], (state) => {
      const position = state.field(place);
      return Decoration.set(position === undefined ? [] : blockBelow(state.doc, position, widget));
    }),
  ];
}
