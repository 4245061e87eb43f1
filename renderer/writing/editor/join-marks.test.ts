import { EditorState, StateField } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marksField } from '../../core/text/marks-field.ts';
import { joinMarks, rowsIn } from './join-marks.ts';

const none = () => StateField.define<readonly never[]>({ create: () => [], update: (same) => same });
const given = { alone: none(), hasSheet: none() };
const joined = joinMarks(given);
const extensions = [marksField, given.alone, given.hasSheet, joined];

const rows = (state: EditorState) =>
  rowsIn(state, state.field(joined), 1, state.doc.lines).map(({ marks }) => marks.map(({ line }) => line));

const LINES = ['', '', '', 'x', '> **Fact:** Cold', '> **Thread:** Home', '> **Roll:** d6 (4) → **4**'];
const line = fc.constantFrom(...LINES);
const edit = fc.record({
  at: fc.nat(),
  atEnd: fc.boolean(),
  cut: fc.constantFrom(0, 0, 1, 2, 18),
  insert: fc.oneof(fc.constantFrom('', '\n', 'x'), line),
  follows: fc.boolean(),
});

test('after any edits, the rows are those of a page that has just been opened', () => {
  fc.assert(
    fc.property(fc.array(line, { minLength: 6, maxLength: 14 }), fc.array(edit, { maxLength: 8 }), (lines, edits) => {
      let state = EditorState.create({ doc: lines.join('\n'), extensions });
      for (const { at, atEnd, cut, insert, follows } of edits) {
        const from = state.doc.line(1 + (at % state.doc.lines))[atEnd ? 'to' : 'from'];
        const changes = { from, to: Math.min(from + cut, state.doc.length), insert };
        state = state.update({ changes, ...(follows && { selection: { anchor: from } }) }).state;
        expect(rows(state)).toEqual(
          rows(EditorState.create({ doc: state.doc, selection: state.selection, extensions })),
        );
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});
