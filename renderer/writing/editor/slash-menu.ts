import type { Completion } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import type { Command } from '../../core/command.ts';
import type { Commands } from '../../core/commands.svelte.ts';
import { completing } from '../../core/text/completing.ts';

const SLASHED = /(?<=^|\s)\/(?:[\p{L}\d-]+(?: [\p{L}\d'’-]*){0,5})?$/u;

/** CodeMirror ranks such a word well by itself. It would hold a capital against a match, and find none past a space. */
const SMALL_WORD = /^[\p{Ll}\p{Lo}\d-]+$/u;

const asSlashWord = (words: string): string => words.toLowerCase().replace(/['’]/g, '').replaceAll(' ', '-');

/** Those whose slash word is what was typed, then those whose word or title starts so, then those whose word holds it. */
function fitting(listed: readonly Command[], words: string): Command[] {
  const typed = asSlashWord(words);
  const fits: ((slash: string, title: string) => boolean)[] = [
    (slash) => slash === typed,
    (slash) => slash.startsWith(typed),
    (_, title) => asSlashWord(title).startsWith(typed),
    (slash) => slash.includes(`-${typed}`),
  ];
  return [...new Set(fits.flatMap((fit) => listed.filter(({ slash = '', title }) => fit(slash, title))))];
}

/**
 * `/` at the start of a word offers the commands that have a slash word. Only in the journal's pane does it point at a
 * place in the story. Beside it, a command runs as it does by its key.
 */
export function slashMenu(commands: Commands, isInJournal: boolean): Extension {
  const optionFor = ({ id, slash, title }: Command, index: number): Completion => ({
    label: `${slash}`,
    detail: [title, commands.keyLabel(id)].filter(Boolean).join(' · '),
    sortText: String(index).padStart(3, '0'),
    type: 'command',
    apply(view, _completion, from, to): void {
      view.dispatch({ changes: { from: from - 1, to }, userEvent: 'delete.slash' });
      if (isInJournal) commands.runAtCursor(id);
      else commands.run(id);
    },
  });
  return completing(SLASHED, (context) => {
    const typed = context.matchBefore(SLASHED);
    if (!typed) return null;
    const [from, words] = [typed.from + 1, typed.text.slice(1)];
    const listed = commands.available().filter((command) => command.slash);
    if (!words) return { from, options: listed.filter((command) => !command.isTuckedAway?.()).map(optionFor) };
    if (SMALL_WORD.test(words)) return { from, options: listed.map(optionFor), validFor: SMALL_WORD };
    // A word and a space may be the start of a change to a sheet, such as `/mark pike`.
    const options = words.endsWith(' ') ? [] : fitting(listed, words).map(optionFor);
    return options.length > 0 ? { from, options, filter: false } : null;
  });
}
