import { dialog, type BrowserWindow } from 'electron';
import type { Params } from '#shared/api.ts';

export async function pickPath(window: BrowserWindow, request: Params<'path.pick'>[0]): Promise<string | null> {
  const options = { title: request.title, ...(request.suggested && { defaultPath: request.suggested }) };
  if (request.want === 'new file') {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      ...options,
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? null : filePath;
  }
  const { filePaths } = await dialog.showOpenDialog(window, {
    ...options,
    properties: request.want === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile'],
  });
  return filePaths[0] ?? null;
}
