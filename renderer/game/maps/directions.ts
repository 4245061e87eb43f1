import type { Grid } from '#shared/systems/maps/rules/settings.ts';

/** The keys lie around S as the directions do around a cell, wherever a keyboard puts its letters. So do the number pad's. */
const ROWS = [
  ['KeyQ Numpad7', 'KeyW Numpad8', 'KeyE Numpad9'],
  ['KeyA Numpad4', 'KeyS Numpad5', 'KeyD Numpad6'],
  ['KeyZ Numpad1', 'KeyX Numpad2', 'KeyC Numpad3'],
].flat();

/** For each of those keys, degrees from east towards north. */
const DEGREES: Record<Grid, readonly number[]> = {
  hex: [150, 90, 30, 210, 270, 330, 210, 270, 330],
  'pointy hex': [120, 120, 60, 180, 240, 0, 240, 300, 300],
  square: [135, 90, 45, 180, 270, 0, 225, 270, 315],
};

export const KEY_HINTS: Record<Grid, string> = { hex: 'Q W E A S D', 'pointy hex': 'W E A D Z X', square: 'W A S D' };

/** `code` is a key event's. */
export function directionOf(code: string, grid: Grid = 'square'): number | undefined {
  return DEGREES[grid][ROWS.findIndex((codes) => codes.split(' ').includes(code))];
}
