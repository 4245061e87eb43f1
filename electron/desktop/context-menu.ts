import { Menu, type BrowserWindow, type ContextMenuParams, type MenuItemConstructorOptions as Item } from 'electron';
import { ruled } from './menu-items.ts';
import type { Spelling } from './spelling.ts';

const SUGGESTIONS = 5;

/** The menu of a right click on text, where the page has not shown one of its own. */
export function offerContextMenu(window: BrowserWindow, spelling: Spelling): void {
  const contents = window.webContents;

  const corrections = async ({ misspelledWord: word, dictionarySuggestions }: ContextMenuParams): Promise<Item[]> => {
    if (!word) return [];
    const suggested = dictionarySuggestions.length > 0 ? dictionarySuggestions : await spelling.suggest(word);
    const learn = (): void => {
      spelling.learn(word);
      // Only a change to the word makes Chromium check it again.
      contents.replaceMisspelling(word);
    };
    return [
      ...suggested.slice(0, SUGGESTIONS).map((label) => ({ label, click: () => contents.replaceMisspelling(label) })),
      { label: 'Add to Dictionary', click: learn },
    ];
  };

  const show = async (click: ContextMenuParams): Promise<void> => {
    const { canCut, canCopy, canPaste } = click.editFlags;
    const copy: Item = { role: 'copy', enabled: canCopy };
    const editing: Item[] = [{ role: 'cut', enabled: canCut }, copy, { role: 'paste', enabled: canPaste }];
    const items = ruled(
      await corrections(click),
      click.isEditable ? [...editing, { role: 'selectAll' }] : click.selectionText ? [copy] : [],
      click.mediaType === 'image' ? [{ label: 'Copy Image', click: () => contents.copyImageAt(click.x, click.y) }] : [],
    );
    if (items.length > 0 && !window.isDestroyed()) Menu.buildFromTemplate(items).popup({ window });
  };

  contents.on('context-menu', (_event, click) => void show(click));
}
