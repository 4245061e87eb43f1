/**
 * A map's pins, as plain elements in one pane. Each of Leaflet's own markers is a layer for the compositor, and some
 * hundreds of those slow every key typed beside the map.
 */
import type { LatLng, Map as Leaflet, Point } from 'leaflet';
import { LINK, unlink } from '#shared/markdown/links.ts';
import type { Pin } from '#shared/systems/maps/pins.ts';
import { INNER } from '../../ui/text/follow-clicks.ts';

const SVG = 'http://www.w3.org/2000/svg';
/** On the screen, in pixels and in square pixels. */
const [REACH, ROOM_FOR_A_NAME] = [9, 14_000];

interface Drawn {
  readonly element: HTMLElement;
  readonly name: string;
  readonly place: LatLng;
}

export class PinLayer {
  readonly #map: Leaflet;
  readonly #pane: HTMLElement;
  readonly #dots = document.createElementNS(SVG, 'svg');
  readonly #drawn = new Map<string, Drawn>();
  /** The pin that is drawn whole even in a crowd. */
  #singled: HTMLElement | undefined;

  constructor(map: Leaflet) {
    this.#map = map;
    this.#pane = map.createPane('pins');
    this.#dots.classList.add('map-dots');
    this.#dots.append(document.createElementNS(SVG, 'path'), document.createElementNS(SVG, 'path'));
    this.#pane.append(this.#dots);
    map.on('moveend viewreset', () => this.#place());
    map.on('mousemove', ({ layerPoint, originalEvent }) => originalEvent.buttons === 0 && this.#point(layerPoint));
  }

  show(pins: readonly Pin[], placeOf: (pin: Pin) => LatLng, privatePins: ReadonlySet<string>): void {
    const wanted = new Map(pins.map((pin) => [pin.key, pin]));
    for (const [key, { element, name }] of this.#drawn) {
      if (wanted.get(key)?.name !== name && this.#drawn.delete(key)) element.remove();
    }
    for (const pin of pins) {
      const element = this.#drawn.get(pin.key)?.element ?? this.#pane.appendChild(drawPin(pin));
      element.classList.toggle('map-private', privatePins.has(pin.key));
      this.#drawn.set(pin.key, { element, name: pin.name, place: placeOf(pin) });
    }
    this.#place();
  }

  /** Draws a pin whole, for a menu to stand by. */
  elementOf({ key }: Pin): HTMLElement | undefined {
    const element = this.#drawn.get(key)?.element;
    if (element?.hidden) this.#single(element);
    return element;
  }

  /** The key and the element of the pin that an event came from. */
  under({ target }: Event): [key: string, element: HTMLElement] | undefined {
    const [key, drawn] = [...this.#drawn].find(([, { element }]) => element.contains(target as Node)) ?? [];
    return key !== undefined && drawn ? [key, drawn.element] : undefined;
  }

  /** Only the pins in view are on the page. Where they are too many to be named, one path draws them all as dots. */
  #place(): void {
    const [bounds, size] = [this.#map.getBounds(), this.#map.getSize()];
    const near = bounds.pad(1);
    const all = [...this.#drawn.values()];
    const isCrowded = all.filter(({ place }) => bounds.contains(place)).length * ROOM_FOR_A_NAME > size.x * size.y;
    const dots: string[] = [];
    for (const { element, place } of all) {
      const { x, y } = this.#map.latLngToLayerPoint(place);
      element.hidden = (isCrowded || !near.contains(place)) && element !== this.#singled;
      if (isCrowded) dots.push(`M${x} ${y}h0`);
      Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
    }
    for (const path of this.#dots.children) path.setAttribute('d', dots.join(''));
  }

  /** The pin under the pointer is drawn whole, and so has its name, its card and its menu. */
  #point(at: Point): void {
    const isUnder = ({ place }: Drawn): boolean => this.#map.latLngToLayerPoint(place).distanceTo(at) < REACH;
    const pointed = [...this.#drawn.values()].find(isUnder);
    if (pointed?.element.hidden) this.#single(pointed.element);
  }

  #single(element: HTMLElement): void {
    this.#singled = element;
    this.#place();
  }
}

function drawPin({ name, page }: Pin): HTMLElement {
  const element = document.createElement('div');
  element.className = page?.kind === 'map' ? 'map-pin map-way-in' : 'map-pin';
  element.append(Object.assign(document.createElement('span'), { textContent: unlink(name) }));
  const [, link] = name.split(LINK);
  if (link !== undefined) element.setAttribute(INNER, link);
  return element;
}
