import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Play } from '../campaign/play.ts';
import { imageMarkdown } from '#shared/pages/image-places.ts';
import { isBlockMark, markedParts } from './marked.ts';

type Parts = Pick<Play, 'host' | 'desk' | 'stage'>;

/** Stores each file in the campaign and shows it at the cursor of the page that was on screen. */
function addImages({ host, desk, stage }: Parts, files: readonly File[]): void {
  const page = desk.peek(desk.path ?? '');
  if (!page || page.state.readOnly) return;
  stage.attempt(async () => {
    for (const file of files) {
      const path = await host.call('image.add', { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
      const { state } = page;
      const { head } = state.selection.main;
      const line = state.doc.lineAt(head);
      const roll = markedParts(state, line).find(({ from, to }) => from < head && head < to);
      const at = isBlockMark(state, line) ? line.to : (roll?.to ?? head);
      const before = state.sliceDoc(line.from, at).trim() ? '\n\n' : '';
      const insert = `${before}${imageMarkdown(path, page.path)}\n\n`;
      const selection = { anchor: at + insert.length };
      page.dispatch({ changes: { from: at, insert }, selection, userEvent: 'input.paste', scrollIntoView: true });
    }
  });
}

export function chooseImages(parts: Parts): true {
  const picker = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*', multiple: true });
  picker.onchange = () => addImages(parts, [...(picker.files ?? [])]);
  picker.click();
  return true;
}

export function pasteAndDropImages(parts: Parts): Extension {
  return EditorView.domEventHandlers({
    paste({ clipboardData }) {
      const files = [...(clipboardData?.files ?? [])];
      // A word processor copies a picture of the words along with them.
      const isWords = ['text/plain', 'text/html'].every((type) => clipboardData?.types.includes(type));
      if (files.length === 0 || isWords) return false;
      addImages(parts, files);
      return true;
    },
    drop(event, view) {
      const files = [...(event.dataTransfer?.files ?? [])];
      // The editor itself puts in the words of a text file.
      if (files.every((file) => /\.(?:md|txt)$/i.test(file.name))) return false;
      view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
      view.focus();
      addImages(parts, files);
      return true;
    },
  });
}
