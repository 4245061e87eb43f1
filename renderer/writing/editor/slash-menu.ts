import type { Completion } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { completing } from '../../core/text/completing.ts';
import type { Commands } from '../../core/commands.svelte.ts';

const SLASHED = /(?<=^|\s)\/[\p{L}\d-]*$/u;

/**
 * `/` at the start of a word offers the commands that have a slash word. Only in the journal's pane does it point at a
 * place in the story. Beside it, a command runs as it does by its key.
 */
export function slashMenu(commands: Commands, isInJournal: boolean): Extension {
  return completing(SLASHED, (context) => {
    const typed = context.matchBefore(SLASHED);
    if (!typed) return null;
    const listed = commands
      .available()
      .filter((command) => command.slash && !(typed.text === '/' && command.isTuckedAway?.()));
    const options = listed.map(({ id, slash, title }, index): Completion => ({
      label: `${slash}`,
      detail: [title, commands.keyLabel(id)].filter(Boolean).join(' · '),
      sortText: String(index).padStart(3, '0'),
      type: 'command',
      apply(view, _completion, from, to): void {
        view.dispatch({ changes: { from: from - 1, to }, userEvent: 'delete.slash' });
        if (isInJournal) commands.runAtCursor(id);
        else commands.run(id);
      },
    }));
    return { from: typed.from + 1, options, validFor: typed.text === '/' ? undefined : /^[\p{L}\d-]+$/u };
  });
}
