import type { Completion, CompletionSource } from '@codemirror/autocomplete';
import type { Features } from '../campaign/features.svelte.ts';
import { keyLabel } from '../ui/keys.ts';

/** `/` at the start of a word offers every command that has a slash word. */
export function slashMenu(commands: Features): CompletionSource {
  return (context) => {
    const typed = context.matchBefore(/(?<=^|\s)\/[\p{L}\d-]*$/u);
    if (!typed) return null;
    const listed = commands.available().filter((command) => command.slash);
    const options = listed.map(({ id, slash, title, key }, index): Completion => ({
      label: `${slash}`,
      detail: key ? `${title} · ${keyLabel(key)}` : title,
      sortText: String(index).padStart(3, '0'),
      type: 'command',
      apply(view, _completion, from, to): void {
        view.dispatch({ changes: { from: from - 1, to }, userEvent: 'delete.slash' });
        commands.run(id);
      },
    }));
    return { from: typed.from + 1, options, validFor: /^[\p{L}\d-]*$/u };
  };
}
