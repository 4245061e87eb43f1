/** A map on the screen: Leaflet, with the ground, the pins, the party and the keyboard's cursor. It knows no tool. */
import { CRS, divIcon, latLng, map as leaflet, marker, polygon, type LatLng, type Marker } from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { LINK, unlink } from '#shared/markdown/links.ts';
import type { Pin } from '#shared/systems/maps/pins.ts';
import type { Geometry } from '#shared/systems/maps/rules/geometry.ts';
import type { Cell, Point } from '#shared/systems/maps/rules/spots.ts';
import { INNER } from '../../ui/text/follow-clicks.ts';
import { Ground, type Painting } from './ground.ts';
import './surface.css';

/** Two steps of zoom double the scale. */
const FLAT = { ...CRS.Simple, scale: (zoom: number) => 2 ** (zoom / 2), zoom: (scale: number) => 2 * Math.log2(scale) };
/** In pixels on the screen. */
const [MARGIN, EDGE, USUAL_CELL, ROOM_FOR_A_NAME] = [70, 24, 68, 14_000];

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
  readonly #events: SurfaceEvents;
  readonly #pins = new Map<string, { readonly marker: Marker; readonly name: string }>();
  readonly #party = marker([0, 0], {
    icon: divIcon({ className: 'map-party', iconSize: [18, 18] }),
    interactive: false,
    keyboard: false,
    zIndexOffset: 100_000,
  });
  readonly #cursor = polygon([], { className: 'map-cursor', interactive: false });
  readonly #stroke = polygon([], { className: 'map-stroke', interactive: false });
  readonly #watchers: { disconnect(): void }[];
  #geometry: Geometry;

  constructor(frame: HTMLElement, geometry: Geometry, events: SurfaceEvents) {
    [this.#geometry, this.#events] = [geometry, events];
    const controls = { attributionControl: false, zoomControl: false, keyboard: false, boxZoom: false };
    const still = { fadeAnimation: false, zoomAnimation: false, doubleClickZoom: false };
    this.#map = leaflet(frame, { crs: FLAT, minZoom: -30, maxZoom: 8, wheelPxPerZoomLevel: 90, ...controls, ...still });
    this.#map.on('click', ({ latlng }) => events.clicked(pointOf(latlng)));
    this.#map.on('zoomend', () => events.zoomed(FLAT.scale(this.#map.getZoom())));
    this.#map.on('moveend', () => this.#thinNames());

    const resized = new ResizeObserver(() => this.#map.invalidateSize());
    const themed = new MutationObserver(() => this.#ground.show());
    resized.observe(frame);
    themed.observe(document.documentElement, { attributeFilter: ['data-theme'] });
    this.#watchers = [resized, themed];
  }

  /** Shows all of the map. With a point, it comes close enough to read the cells there, and fills the view. */
  start(point: Point | undefined): void {
    const { width, height, cell } = this.#geometry;
    const whole = this.#map.getBoundsZoom([
      [-height, 0],
      [0, width],
    ]);
    const close = Math.max(whole, Math.round(FLAT.zoom(USUAL_CELL / cell)));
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

  show(painting: Painting, party: string | undefined): void {
    const { geometry, pins } = painting.scene;
    this.#geometry = geometry;
    this.#ground.show(painting);
    this.#showPins(pins);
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

  elementOf({ key }: Pin): HTMLElement | undefined {
    return this.#pins.get(key)?.marker.getElement();
  }

  destroy(): void {
    for (const watcher of this.#watchers) watcher.disconnect();
    this.#map.remove();
  }

  #outline(cell: Cell): LatLng[] {
    const centre = this.#geometry.centre(cell);
    return this.#geometry.corners.map(({ x, y }) => placeOf({ x: centre.x + x, y: centre.y + y }));
  }

  #showPins(pins: readonly Pin[]): void {
    const wanted = new Map(pins.map((pin) => [pin.key, pin]));
    for (const [key, { marker, name }] of this.#pins) {
      if (wanted.get(key)?.name !== name && this.#pins.delete(key)) marker.remove();
    }
    for (const pin of pins) {
      const place = placeOf(this.#geometry.pointOf(pin.at));
      const drawn = this.#pins.get(pin.key)?.marker;
      if (!drawn) this.#pins.set(pin.key, { marker: this.#markerOf(pin, place), name: pin.name });
      else if (!drawn.getLatLng().equals(place)) drawn.setLatLng(place);
    }
    this.#thinNames();
  }

  #markerOf({ key, name, page }: Pin, place: LatLng): Marker {
    const label = Object.assign(document.createElement('span'), { textContent: unlink(name) });
    const icon = divIcon({
      className: `map-pin ${page?.kind === 'map' ? 'map-way-in' : ''}`,
      html: label,
      iconSize: [24, 24],
    });
    const drawn = marker(place, { icon, keyboard: false }).addTo(this.#map);
    const element = drawn.getElement() as HTMLElement;
    const [, link] = name.split(LINK);
    if (link !== undefined) element.setAttribute(INNER, link);
    return drawn.on('click', () => this.#events.pinClicked(key, element));
  }

  /** Where the pins in view are too many to be named, each is named only when it is pointed at. */
  #thinNames(): void {
    const [bounds, { x, y }] = [this.#map.getBounds(), this.#map.getSize()];
    const inView = [...this.#pins.values()].filter((pin) => bounds.contains(pin.marker.getLatLng()));
    this.#map.getContainer().classList.toggle('map-crowded', inView.length * ROOM_FOR_A_NAME > x * y);
  }
}
