const IS_MAC = /Mac/.test(globalThis.navigator?.platform ?? '');

const NAMES: Record<string, string> = {
  Mod: IS_MAC ? '⌘' : 'Ctrl',
  Shift: IS_MAC ? '⇧' : 'Shift',
  Alt: IS_MAC ? '⌥' : 'Alt',
  Enter: '↵',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** `Mod-Shift-k` as the player reads it: `Ctrl Shift K`. */
export function keyLabel(key: string): string {
  const parts = key.split(/-(?!$)/).map((part) => NAMES[part] ?? (part.length === 1 ? part.toUpperCase() : part));
  return parts.join(IS_MAC ? '' : ' ');
}
