/** A map's image, terrain, veil and ways, on tiles. Panning only moves them, and nothing veiled is ever on screen. */
import { GridLayer, type Coords } from 'leaflet';
import type { Scene } from '#shared/systems/maps/scene.ts';
import { shapesOf, type Inks, type Shape } from '#shared/systems/maps/shapes.ts';
import type { Picture } from './picture.ts';

export interface Painting {
  readonly scene: Scene;
  readonly picture: Picture | undefined;
  readonly veilOpacity: number;
}

const TILE = 384;

function inksNow(): Inks {
  const style = getComputedStyle(document.documentElement);
  const [paper = '', ink = '', accent = ''] = ['--paper', '--ink', '--accent'].map((name) =>
    style.getPropertyValue(name),
  );
  return { paper, ink, accent };
}

function paintShape(canvas: CanvasRenderingContext2D, shape: Shape): void {
  canvas.fillStyle = canvas.strokeStyle = shape.colour;
  canvas.globalAlpha = shape.opacity;
  if ('words' in shape) {
    canvas.font = `${shape.size}px 'Inter Variable', sans-serif`;
    canvas.fillText(shape.words, shape.at.x, shape.at.y);
  } else if (shape.width === undefined) canvas.fill(new Path2D(shape.path), 'evenodd');
  else {
    canvas.lineWidth = shape.width;
    canvas.setLineDash([...(shape.dashes ?? [])]);
    canvas.stroke(new Path2D(shape.path));
  }
}

export class Ground extends GridLayer {
  readonly #tiles = new Map<HTMLCanvasElement, Coords>();
  #painting: Painting | undefined;
  #inks = inksNow();

  constructor() {
    super({ tileSize: TILE, minZoom: -Infinity, keepBuffer: 1, updateWhenIdle: false, updateInterval: 50 });
    this.on('tileunload', ({ tile }) => this.#tiles.delete(tile as HTMLElement as HTMLCanvasElement));
  }

  /** Paints each tile again where it lies, so that nothing flickers. */
  show(painting = this.#painting): void {
    [this.#painting, this.#inks] = [painting, inksNow()];
    for (const [tile, coords] of this.#tiles) this.#paint(tile, coords);
  }

  protected override createTile(coords: Coords): HTMLElement {
    const side = Math.ceil(TILE * devicePixelRatio);
    const tile = Object.assign(document.createElement('canvas'), { width: side, height: side });
    this.#tiles.set(tile, coords);
    this.#paint(tile, coords);
    return tile;
  }

  #paint(tile: HTMLCanvasElement, { x, y, z }: Coords): void {
    const canvas = tile.getContext('2d');
    const scale = this._map.options.crs?.scale(z);
    if (!canvas || !scale || !this.#painting) return;
    const { scene, picture, veilOpacity } = this.#painting;
    const box = { x: (x * TILE) / scale, y: (y * TILE) / scale, width: TILE / scale, height: TILE / scale };
    const sharpness = tile.width / box.width;
    canvas.reset();
    canvas.setTransform(sharpness, 0, 0, sharpness, -box.x * sharpness, -box.y * sharpness);
    Object.assign(canvas, { lineCap: 'round', lineJoin: 'round', textAlign: 'center', textBaseline: 'middle' });
    picture?.draw(canvas, box, sharpness);
    for (const shape of shapesOf(scene, { box, scale, inks: this.#inks, veilOpacity })) paintShape(canvas, shape);
  }
}
