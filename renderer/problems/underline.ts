import type { Extension, StateField } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';
import type { Problem } from '#shared/ledger/problem.ts';
import { marksField } from '../campaign/marks-field.ts';
import './problems.css';

type Mend = (problem: Problem, anchor: HTMLElement) => void;

class Note extends WidgetType {
  constructor(
    readonly problem: Problem,
    readonly mend: Mend,
  ) {
    super();
  }

  override eq(other: Note): boolean {
    return JSON.stringify(other.problem) === JSON.stringify(this.problem);
  }

  override toDOM(): HTMLElement {
    const note = Object.assign(document.createElement('div'), {
      className: 'cm-problem-note',
      textContent: `${this.problem.message} `,
    });
    const button = Object.assign(document.createElement('button'), {
      className: 'link',
      textContent: 'Mend…',
      tabIndex: -1,
    });
    button.onclick = (): void => this.mend(this.problem, button);
    note.append(button);
    return note;
  }
}

const flagged = Decoration.line({ class: 'cm-problem' });

/** Flags each line that has a problem, and says under it what is wrong. */
export function underline(problems: StateField<readonly Problem[]>, mend: Mend): Extension {
  return [
    problems,
    EditorView.decorations.compute([problems, 'doc'], (state) => {
      const { firstLine } = state.field(marksField);
      const ranges = state.field(problems).flatMap((problem) => {
        // Front matter is folded away, so what is wrong with it is said above the first line of the text.
        const isAbove = problem.cause === 'file';
        const line = state.doc.line(Math.min(isAbove ? firstLine : problem.line, state.doc.lines));
        const note = Decoration.widget({ widget: new Note(problem, mend), block: true, side: isAbove ? -1 : 1 });
        return isAbove ? note.range(line.from) : [flagged.range(line.from), note.range(line.to)];
      });
      return Decoration.set(ranges, true);
    }),
  ];
}
