import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Needs } from '../../core/core.ts';
import { imageMarkdown } from '#shared/pages/image-places.ts';
import { inListOrQuote } from './commands/lists.ts';
import { inTable } from './commands/tables.ts';
import { isBlockMark, markedParts } from './marked.ts';
import type { Pane } from '../../core/panes/pane.svelte.ts';

type Given = Needs<'host' | 'stage'>;

/** Stores each file in the campaign and shows it at the cursor of the page that was on screen. */
function addImages({ host, stage }: Needs<'host' | 'stage'>, pane: Pane, files: readonly File[]): void {
  const page = pane.shown;
  if (!page || page.isReadOnly) return;
  stage.attempt(async () => {
    for (const file of files) {
      const path = await host.call('image.add', { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      // The pane has a cursor of its own, for as long as it shows the page.
      const target = pane.shown === page ? pane.view : page;
      const { state } = target;
      const { head } = state.selection.main;
      const line = state.doc.lineAt(head);
      const roll = markedParts(state, line).find(({ from, to }) => from < head && head < to);
      const at = isBlockMark(state, line) ? line.to : (roll?.to ?? head);
      const image = imageMarkdown(path, page.path);
      const before = state.sliceDoc(line.from, at).trim() ? '\n\n' : '';
      const insert = inTable(state) || inListOrQuote(state) ? image : `${before}${image}\n\n`;
      const selection = { anchor: at + insert.length };
      target.dispatch({ changes: { from: at, insert }, selection, userEvent: 'input.paste', scrollIntoView: true });
    }
  });
}

export function chooseImages(core: Given, pane: Pane): true {
  const picker = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*', multiple: true });
  picker.onchange = () => addImages(core, pane, [...(picker.files ?? [])]);
  picker.click();
  return true;
}

export function pasteAndDropImages(core: Given, pane: Pane): Extension {
  return EditorView.domEventHandlers({
    paste({ clipboardData }) {
      const files = [...(clipboardData?.files ?? [])];
      // A word processor copies a picture of the words along with them.
      const isWords = ['text/plain', 'text/html'].every((type) => clipboardData?.types.includes(type));
      if (files.length === 0 || isWords) return false;
      addImages(core, pane, files);
      return true;
    },
    drop(event, view) {
      const files = [...(event.dataTransfer?.files ?? [])];
      // The editor itself puts in the words of a text file.
      if (files.every((file) => /\.(?:md|txt)$/i.test(file.name))) return false;
      view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
      view.focus();
      addImages(core, pane, files);
      return true;
    },
  });
}
