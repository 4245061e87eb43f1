import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '#shared/api.ts';

const MAC = process.platform === 'darwin';
const RULE: Item = { type: 'separator' };

const KEY_NAMES: Readonly<Record<string, string>> = { Mod: 'CmdOrCtrl', Meta: 'Super', '+': 'Plus' };

/** `Mod-Shift-k` as Electron spells it. */
function accelerator(key: string): string {
  const parts = key.split(/-(?!$)/).map((part) => KEY_NAMES[part] ?? part.replace(/^Arrow/, ''));
  return parts.map((part) => (part.length === 1 ? part.toUpperCase() : part)).join('+');
}

function item({ id, title, key }: MenuCommand, choose: (id: string) => void): Item {
  return {
    id,
    label: title.replaceAll('&', '&&'),
    ...(key && { accelerator: accelerator(key) }),
    // The renderer handles the keys, and the menu only shows them. macOS registers a shown key whatever we ask.
    registerAccelerator: false,
    click: (_item, _window, event) => {
      if (!event.triggeredByAccelerator) choose(id);
    },
  };
}

/** The groups that have items, with a rule between them. */
export function ruled(...groups: Item[][]): Item[] {
  return groups.flatMap((group) => (group.length > 0 ? [RULE, ...group] : [])).slice(1);
}

/** Builds the native menu from the renderer's commands and what only the system can do. */
export function setMenu(commands: readonly MenuCommand[], choose: (id: string) => void): void {
  const own = (menu: MenuCommand['menu']): Item[] =>
    commands.filter((command) => command.menu === menu).map((command) => item(command, choose));
  const undo: Item[] = commands.some(({ key }) => key === 'Mod-z') ? [] : [{ role: 'undo' }, { role: 'redo' }];
  const clipboard: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];
  const zoom: Item[] = [
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
    { role: 'zoomIn', visible: false },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
  ];
  const developer: Item[] = import.meta.env.SORTES_DEV_SERVER ? [{ role: 'reload' }, { role: 'toggleDevTools' }] : [];

  app.setAboutPanelOptions({ applicationName: 'Sortes', applicationVersion: app.getVersion() });
  const menus: Item[] = [
    { label: '&File', submenu: ruled(own('File'), [{ role: MAC ? 'close' : 'quit' }]) },
    { label: '&Edit', submenu: ruled(undo, clipboard, own('Edit')) },
    { label: 'F&ormat', submenu: own('Format') },
    { label: '&Play', submenu: own('Play') },
    { label: '&View', submenu: ruled(own('View'), zoom, [{ role: 'togglefullscreen' }], developer) },
    ...(MAC ? [{ role: 'windowMenu' } as const] : []),
    { label: '&Help', role: 'help', submenu: ruled(own('Help'), MAC ? [] : [{ role: 'about' }]) },
  ];
  const shown = menus.filter(({ submenu }) => !Array.isArray(submenu) || submenu.length > 0);
  Menu.setApplicationMenu(Menu.buildFromTemplate(MAC ? [{ role: 'appMenu' }, ...shown] : shown));
}
