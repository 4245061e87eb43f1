/** A map as one SVG picture, with nothing in it that is veiled. */
import { escapeMarkup } from '../marks/drawing/escape.ts';
import type { Box } from '../systems/maps/rules/geometry.ts';
import type { Point } from '../systems/maps/rules/spots.ts';
import { isSeen, unveiledPart, type Scene } from '../systems/maps/scene.ts';
import { shapesOf, type Shape } from '../systems/maps/shapes.ts';

const INKS = { paper: '#fbf8f1', ink: '#26221c', accent: '#8a3b12' };
/** About as wide as a book's column, in pixels. */
const WIDTH = 720;

/** The part worth printing: all of an open image, and otherwise what is known or drawn, with a margin. */
function boxOf({ geometry, settings, seen, terrain, pins, trail }: Scene): Box {
  const whole = { x: 0, y: 0, width: geometry.width, height: geometry.height };
  const spots = seen ? [...seen] : [...terrain.keys(), ...pins.map(({ at }) => at), ...trail];
  if ((settings.image && !seen) || spots.length === 0) return whole;
  const points = spots.map((spot) => geometry.pointOf(spot));
  const side = (axis: keyof Point): [from: number, length: number] => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
    const length = Math.max(most - least + 3 * geometry.cell, (axis === 'x' ? 9 : 5) * geometry.cell);
    const [margin, end] = [geometry.cell / 2, Math.max(most, axis === 'x' ? whole.width : whole.height)];
    return [Math.max(-margin, Math.min((least + most - length) / 2, end + margin - length)), length];
  };
  const [[x, width], [y, height]] = [side('x'), side('y')];
  return { x, y, width, height };
}

const figure = (value: number): number => Math.round(value * 100) / 100;

function drawShape(shape: Shape): string {
  const ink = `"${escapeMarkup(shape.colour)}" opacity="${shape.opacity}"`;
  if ('words' in shape) {
    const { at, size, words } = shape;
    const place = `x="${figure(at.x)}" y="${figure(at.y + size * 0.35)}" font-size="${figure(size)}"`;
    return `<text ${place} fill=${ink}>${escapeMarkup(words)}</text>`;
  }
  if (shape.width === undefined) return `<path d="${shape.path}" fill-rule="evenodd" fill=${ink}/>`;
  const dashes = shape.dashes ? ` stroke-dasharray="${shape.dashes.map(figure).join(' ')}"` : '';
  return `<path d="${shape.path}" fill="none" stroke-width="${figure(shape.width)}"${dashes} stroke=${ink}/>`;
}

/** `image` is the address of the map's own image, which must already lack what is veiled. `label` gives a pin's words. */
export function mapPicture(whole: Scene, image: string | undefined, label: (name: string) => string): string {
  const scene = unveiledPart(whole);
  const { geometry, pins } = scene;
  const box = boxOf(scene);
  const scale = WIDTH / box.width;
  const px = (pixels: number): number => figure(pixels / scale);
  const dot = ({ x, y }: Point, radius: number, colour: string): string =>
    `<circle cx="${figure(x)}" cy="${figure(y)}" r="${px(radius)}" fill="${colour}" stroke="${INKS.paper}" stroke-width="${px(1.5)}"/>`;
  const named = pins.map(({ name, at }) => {
    const { x, y } = geometry.pointOf(at);
    // A name turns away from an edge that would cut it. A letter is about 7 pixels wide.
    const half = px(label(name).length * 3.5);
    const anchor = x - half < box.x ? 'start' : x + half > box.x + box.width ? 'end' : 'middle';
    const line = y + px(y + px(28) > box.y + box.height ? -12 : 22);
    const text = `<text x="${figure(x)}" y="${figure(line)}" text-anchor="${anchor}" font-family="Georgia, serif" font-size="${px(14)}"`;
    const words = `>${escapeMarkup(label(name))}</text>`;
    return `${dot({ x, y }, 5, INKS.ink)}${text} stroke="${INKS.paper}" stroke-width="${px(4)}"${words}${text} fill="${INKS.ink}"${words}`;
  });
  const party = scene.trail.slice(-1).filter((spot) => isSeen(scene, spot));
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(figure);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="${x} ${y} ${width} ${height}" width="${WIDTH}" height="${Math.round(box.height * scale)}" font-family="sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${INKS.paper}"/>`,
    image
      ? `<image width="${geometry.width}" height="${geometry.height}" preserveAspectRatio="none" xlink:href="${image}"/>`
      : '',
    ...shapesOf(scene, { box, scale, inks: INKS, veilOpacity: 1, isForBook: true }).map(drawShape),
    ...named,
    ...party.map((spot) => dot(geometry.pointOf(spot), 8, INKS.accent)),
    '</svg>\n',
  ].join('\n');
}
