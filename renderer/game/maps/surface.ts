/** A map on the screen: Leaflet, with the ground, the pins, the party and the keyboard's cursor. It knows no tool. */
import { CRS, divIcon, latLng, map as leaflet, marker, polygon, type LatLng } from 'leaflet';
import 'leaflet/dist/leaflet.css';
import type { Pin } from '#shared/systems/maps/pins.ts';
import type { Geometry } from '#shared/systems/maps/rules/geometry.ts';
import type { Cell, Point } from '#shared/systems/maps/rules/spots.ts';
import { Ground, type Painting } from './ground.ts';
import { PinLayer } from './pin-layer.ts';
import './surface.css';

/** Two steps of zoom double the scale. */
const FLAT = { ...CRS.Simple, scale: (zoom: number) => 2 ** (zoom / 2), zoom: (scale: number) => 2 * Math.log2(scale) };
/** In pixels on the screen. */
const [MARGIN, EDGE, USUAL_CELL, UNSEEN_CELL] = [70, 24, 68, 16];

const placeOf = ({ x, y }: Point): LatLng => latLng(-y, x);
const pointOf = ({ lat, lng }: LatLng): Point => ({ x: lng, y: -lat });

export interface SurfaceEvents {
  clicked(point: Point): void;
  pinClicked(key: string, element: HTMLElement): void;
  zoomed(scale: number): void;
}

export class Surface {
  readonly #map: ReturnType<typeof leaflet>;
  readonly #ground = new Ground();
  readonly #pins: PinLayer;
  readonly #party = marker([0, 0], {
    icon: divIcon({ className: 'map-party', iconSize: [18, 18] }),
    interactive: false,
    keyboard: false,
  });
  readonly #cursor = polygon([], { className: 'map-cursor', interactive: false });
  readonly #stroke = polygon([], { className: 'map-stroke', interactive: false });
  readonly #watchers: { disconnect(): void }[];
  #geometry: Geometry;

  constructor(frame: HTMLElement, geometry: Geometry, events: SurfaceEvents) {
    this.#geometry = geometry;
    const controls = { attributionControl: false, zoomControl: false, keyboard: false, boxZoom: false };
    const still = { fadeAnimation: false, zoomAnimation: false, doubleClickZoom: false };
    this.#map = leaflet(frame, { crs: FLAT, minZoom: -30, maxZoom: 8, wheelPxPerZoomLevel: 90, ...controls, ...still });
    this.#pins = new PinLayer(this.#map);
    this.#map.on('click', ({ latlng, originalEvent }) => {
      const pin = this.#pins.under(originalEvent);
      if (pin) events.pinClicked(...pin);
      else events.clicked(pointOf(latlng));
    });
    this.#map.on('zoomend', () => events.zoomed(FLAT.scale(this.#map.getZoom())));

    const resized = new ResizeObserver(() => this.#map.invalidateSize());
    const themed = new MutationObserver(() => this.#ground.show());
    resized.observe(frame);
    themed.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    this.#watchers = [resized, themed];
  }

  /** Shows all of the map. With a point, it comes close enough to read the cells there, and fills the view. */
  start(point: Point | undefined, hasGrid: boolean): void {
    const { width, height, cell } = this.#geometry;
    const whole = this.#map.getBoundsZoom([
      [-height, 0],
      [0, width],
    ]);
    const close = Math.max(whole, Math.round(FLAT.zoom((hasGrid ? USUAL_CELL : UNSEEN_CELL) / cell)));
    this.#map.setMinZoom(Math.min(whole, close) - 2);
    // A map that nearly fits is shown whole.
    const zoom = point && close > whole + 1 ? close : Math.min(whole, 2);
    const [view, scale] = [this.#map.getSize(), FLAT.scale(zoom)];
    const centreOf = (axis: keyof Point, length: number): number => {
      const half = Math.min(length, (view[axis] - 2 * EDGE) / scale) / 2;
      return Math.max(half, Math.min(length - half, point?.[axis] ?? length / 2));
    };
    this.#map.setView(placeOf({ x: centreOf('x', width), y: centreOf('y', height) }), zoom, { animate: false });
    for (const layer of [this.#ground, this.#stroke, this.#cursor]) layer.addTo(this.#map);
  }

  /** `privatePins` has the keys of those that stand in asides. */
  show(painting: Painting, party: string | undefined, privatePins: ReadonlySet<string>): void {
    const { geometry, pins } = painting.scene;
    this.#geometry = geometry;
    this.#ground.show(painting);
    this.#pins.show(pins, ({ at }) => placeOf(geometry.pointOf(at)), privatePins);
    if (party === undefined) this.#party.remove();
    else this.#party.setLatLng(placeOf(geometry.pointOf(party))).addTo(this.#map);
  }

  showCursor(cell: Cell | null): void {
    this.#cursor.setLatLngs(cell ? this.#outline(cell) : []);
  }

  showStroke(cells: readonly Cell[]): void {
    this.#stroke.setLatLngs(cells.map((cell) => [this.#outline(cell)]));
  }

  keepInView(point: Point): void {
    this.#map.panInside(placeOf(point), { padding: [MARGIN, MARGIN], animate: false });
  }

  pan({ x, y }: Point): void {
    this.#map.panBy([x, y], { animate: false });
  }

  zoom(steps: number): void {
    this.#map.setZoom(this.#map.getZoom() + steps);
  }

  /** While a brush is in hand, a drag paints. */
  setDraggable(isDraggable: boolean): void {
    this.#map.dragging[isDraggable ? 'enable' : 'disable']();
  }

  pointUnder(event: MouseEvent): Point {
    return pointOf(this.#map.mouseEventToLatLng(event));
  }

  get centre(): Point {
    return pointOf(this.#map.getCenter());
  }

  elementOf(pin: Pin): HTMLElement | undefined {
    return this.#pins.elementOf(pin);
  }

  destroy(): void {
    for (const watcher of this.#watchers) watcher.disconnect();
    this.#map.remove();
  }

  #outline(cell: Cell): LatLng[] {
    const centre = this.#geometry.centre(cell);
    return this.#geometry.corners.map(({ x, y }) => placeOf({ x: centre.x + x, y: centre.y + y }));
  }
}
