import { contextBridge, ipcRenderer, webFrame } from 'electron';
import type { Bridge } from '#shared/wire.ts';

const bridge: Bridge = {
  call: (name, param) => ipcRenderer.invoke('call', name, param),
  listen: (hear) => void ipcRenderer.on('event', (_sent, name: string, event: unknown) => hear(name, event)),
};
contextBridge.exposeInMainWorld('sortes', bridge);

if (process.platform !== 'darwin') {
  webFrame.setSpellCheckProvider('en-US', {
    spellCheck: (words, done) => void ipcRenderer.invoke('misspelt', words).then(done, () => done([])),
  });
}
