import type { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawAgain, drawRanges, mapped, type Drawn } from './drawing.ts';
import { MARK, ROLL, stateOf } from './testing/pages.ts';
import { typedParagraph } from './typed-paragraph.ts';

const whole = ({ doc }: EditorState) => ({ from: 0, to: doc.length });

function listed(drawn: Drawn) {
  const all: string[] = [];
  for (const [name, set] of Object.entries(drawn)) {
    for (const each = set.iter(); each.value; each.next()) {
      const { widget, ...spec } = each.value.spec;
      all.push(JSON.stringify([name, each.from, each.to, spec, widget?.constructor.name]));
    }
  }
  return all.sort();
}

test('a key in prose has only its own paragraph drawn again', () => {
  const state = stateOf(`# Night\n\n*Rain*\nfalls‸\n\n${MARK}`);
  const tr = state.update(state.replaceSelection('.'));
  const paragraph = typedParagraph([tr], whole(tr.state))!;
  expect(tr.state.sliceDoc(paragraph.from, paragraph.to)).toBe('*Rain*\nfalls.');
});

test('the page then looks as if all of it had been', () => {
  const signs = [
    '*',
    '**',
    '`',
    '```',
    '%%',
    '[',
    ']',
    '[a]',
    ': ./b.md',
    '# ',
    '- ',
    '> ',
    '| ',
    '-',
    '=',
    '\\',
    '    ',
  ];
  const piece = fc.constantFrom('rain', 'rain ', ' ', '\n', '\n\n', '\n\nrain', '\n|-|-|\n', MARK, ROLL, ...signs);
  const text = fc.array(piece, { maxLength: 9 }).map((pieces) => pieces.join(''));
  let quick = 0;
  const agrees = (before: string, after: string, erased: number, insert: string) => {
    const state = stateOf(`${before}‸${after}`);
    const from = Math.max(0, before.length - erased);
    const tr = state.update({
      changes: { from, to: before.length, insert },
      selection: { anchor: from + insert.length },
    });
    const paragraph = typedParagraph([tr], whole(tr.state));
    if (!paragraph) return;
    quick++;
    const again = drawAgain(mapped(drawRanges(state, [whole(state)]), tr.changes), tr.state, paragraph);
    expect(listed(again)).toEqual(listed(drawRanges(tr.state, [whole(tr.state)])));
  };
  fc.assert(fc.property(text, text, fc.nat(2), piece, agrees), { numRuns: 1000 });
  expect(quick).toBeGreaterThan(50);
});
