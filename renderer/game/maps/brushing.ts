import { on } from 'svelte/events';
import type { Geometry } from '#shared/systems/maps/rules/geometry.ts';
import { cellName, type Cell } from '#shared/systems/maps/rules/spots.ts';
import type { Surface } from './surface.ts';

const WIDE_BRUSH = 2;

/**
 * Makes a drag over the map one stroke of a brush, which Shift widens. A drag with another button still pans. Returns
 * the function that stops.
 */
export function brush(
  frame: HTMLElement,
  surface: Surface,
  geometry: Geometry,
  onstroke: (cells: Cell[]) => void,
): () => void {
  let stroke: Map<string, Cell> | null = null;
  let last: Cell | null = null;

  function extend(event: PointerEvent): void {
    if (event.buttons > 1) return surface.pan({ x: -event.movementX, y: -event.movementY });
    const cell = stroke && geometry.cellAt(surface.pointUnder(event));
    if (!stroke || !cell) return void (last = null);
    const passed = geometry
      .line(last ?? cell, cell)
      .flatMap((each) => geometry.around(each, event.shiftKey ? WIDE_BRUSH : 0));
    const { size } = stroke;
    for (const each of passed) stroke.set(cellName(each), each);
    last = cell;
    if (stroke.size > size) surface.showStroke([...stroke.values()]);
  }

  function end(isKept: boolean): void {
    const cells = [...(stroke?.values() ?? [])];
    stroke = last = null;
    surface.showStroke([]);
    if (isKept) onstroke(cells);
  }

  surface.setDraggable(false);
  frame.classList.add('map-painting');
  const stops = [
    on(frame, 'pointerdown', (event) => {
      frame.setPointerCapture(event.pointerId);
      if (event.button === 0) stroke = new Map();
      extend(event);
    }),
    on(frame, 'pointermove', extend),
    on(frame, 'pointerup', () => end(true)),
    on(frame, 'pointercancel', () => end(false)),
    on(frame, 'contextmenu', (event) => event.preventDefault()),
  ];
  return () => {
    for (const stop of stops) stop();
    frame.classList.remove('map-painting');
    surface.setDraggable(true);
  };
}
