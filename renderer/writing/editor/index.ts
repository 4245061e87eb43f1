import { autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, historyKeymap } from '@codemirror/commands';
import { dropCursor, EditorView, keymap, placeholder, tooltips } from '@codemirror/view';
import { printMark } from '#shared/game/marks.ts';
import { stepPastChanges } from '../../core/text/cursor-place.ts';
import type { Feature } from '../../core/feature.ts';
import { mirror } from '../../core/panes/mirror.svelte.ts';
import type { Needs } from '../../core/core.ts';
import { goingWith, leftBy } from '../../core/units.ts';
import { wordCount } from '../../core/text/word-count.ts';
import { blankLines } from './blank-lines.ts';
import { deleteUnits } from './delete-units.ts';
import { drawMarks } from './draw-marks.ts';
import './editor.css';
import { guardMarks } from './guard-marks.ts';
import { guardPrivacy } from './guard-privacy.ts';
import { joinMarks } from './join-marks.ts';
import { MarkMenu } from './mark-menu.ts';
import { slashMenu } from './slash-menu.ts';
import { spelling, teachNames } from './spelling.svelte.ts';
import { stepByRows } from './step-by-rows.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';
import type { Extension } from '@codemirror/state';
import TextView from './TextView.svelte';

/** CodeMirror's keys for code lie under some of ours, and would act once the player had moved ours elsewhere. */
const FOR_CODE = new Set(['Mod-/', 'Mod-[', 'Mod-]', 'Mod-i', 'Shift-Mod-k', 'Shift-Mod-\\']);
const PROSE_KEYS = defaultKeymap.filter(({ key = '' }) => !FOR_CODE.has(key));

/** The editor itself, and how it draws and guards marks. Markdown's own look is another feature's. */
export default function editor(
  core: Needs<'commands' | 'features' | 'host' | 'ledger' | 'panes' | 'pen' | 'settings' | 'stage' | 'start' | 'store'>,
): Feature {
  const { commands, ledger, panes } = core;
  const inText = (step: 'undo' | 'redo'): void => {
    // The native menu's Undo belongs to whichever field has the keyboard.
    if (document.activeElement?.matches('input, textarea')) document.execCommand(step);
    else if (!core.stage.openDialog) panes.active.step(step);
  };
  const extensions = (pane: Pane): Extension => {
    const copies = mirror(pane, (path) => ledger.copies(path).map((copy) => copy.line));
    const alone = mirror(pane, (path) => (ledger.isWhole ? ledger.problems(path) : []).map((problem) => problem.line));
    const hasSheet = mirror(pane, () => (pane.page?.kind === 'character' ? [true] : []));
    const joined = joinMarks({ alone, hasSheet });
    const isBeside = pane === panes.beside;
    return [
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': isBeside ? 'Text beside' : 'Page', tabindex: '0' }),
      EditorView.scrollMargins.of(() => ({ top: 24, bottom: 110 })),
      slashMenu(commands, !isBeside),
      tooltips({ tooltipSpace: (view) => (pane.frame ?? view.dom).getBoundingClientRect() }),
      autocompletion({ icons: false, activateOnTypingDelay: 0, interactionDelay: 0, maxRenderedOptions: 60 }),
      keymap.of([{ key: 'Enter', run: stepPastChanges }, ...stepByRows, ...historyKeymap, ...PROSE_KEYS]),
      dropCursor(),
      isBeside
        ? keymap.of([{ key: 'Escape', run: () => (panes.journal.focus(), true) }])
        : placeholder('Write what happens. End a line with a question to ask the oracle.'),
      spelling(pane),
      wordCount,
      blankLines,
      guardPrivacy((message) => core.stage.notify(message)),
      // Filters run from the last to the first, so this one sees what the guard has made of a deletion.
      deleteUnits({
        goingWith: (found) => goingWith(core, { ...found, page: pane.path ?? '' }),
        leftBy: (gone) =>
          leftBy(core, pane.path ?? '', gone).map((mark) => printMark({ ...mark, stamp: core.pen.stamp() })),
      }),
      guardMarks,
      copies,
      alone,
      hasSheet,
      joined,
      drawMarks(new MarkMenu(core, pane), copies, joined, pane),
    ];
  };
  teachNames(core);
  return {
    editor: extensions,
    views: [{ component: TextView }],
    commands: [
      { id: 'undo', title: 'Undo', menu: 'Edit', key: 'Mod-z', inText: true, run: () => inText('undo') },
      {
        id: 'redo',
        title: 'Redo',
        menu: 'Edit',
        key: 'Mod-Shift-z',
        inText: true,
        run: () => inText('redo'),
      },
      {
        id: 'mark.menu',
        title: 'Menu of the nearest mark',
        menu: 'Edit',
        key: 'Mod-m',
        spareKey: 'Mod-Shift-m',
        run: () => new MarkMenu(core, panes.active).openNearest(),
      },
    ],
  };
}
