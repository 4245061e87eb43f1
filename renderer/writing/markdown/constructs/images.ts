import { WidgetType, type EditorView } from '@codemirror/view';
import type { SyntaxNode } from '@lezer/common';
import { readLink } from '#shared/markdown/links.ts';
import { imageAddress, imagePlaces } from '#shared/pages/image-places.ts';
import type { Construct, Drawing } from '../../../ui/text/constructs.ts';
import { readAddressed } from './web-links.ts';
import { Words } from './words.ts';

/** Obsidian's way to size an image: `![[map.png|300]]`, `![A map|300x200](map.png)`. */
const SIZE = /(?:^|\|)\s*(\d{1,4})(?:x\d{1,4})?\s*$/;

/** An image from the first of `places` that has one. */
class Picture extends WidgetType {
  constructor(
    readonly places: readonly string[],
    readonly label: string,
  ) {
    super();
  }

  override eq(other: Picture): boolean {
    return other.label === this.label && other.places.join('\n') === this.places.join('\n');
  }

  toDOM(view: EditorView): HTMLElement {
    const frame = new Words('', 'md-image').toDOM();
    const name = this.places[0]?.split('/').at(-1) ?? '';
    const image = Object.assign(new Image(), { alt: this.label.replace(SIZE, '') || name, draggable: false });
    const width = SIZE.exec(this.label)?.[1];
    if (width) image.width = Number(width);

    let untried: string[] = [];
    const tryNext = (): void => {
      const path = untried.shift();
      if (path) image.src = imageAddress(path);
      else {
        frame.replaceChildren(new Words(`Image not found: ${name}`, 'md-no-image').toDOM());
        // The player may have gone to put it there.
        window.addEventListener('focus', () => frame.isConnected && tryAll(), { once: true });
      }
      view.requestMeasure();
    };
    const tryAll = (): void => {
      untried = [...this.places];
      frame.replaceChildren(image);
      tryNext();
    };
    image.onerror = tryNext;
    image.onload = () => view.requestMeasure();
    tryAll();
    return frame;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

/** `pagePath` gives the page on screen, since an image's path may count from its folder. */
export function images(pagePath: () => string): Construct {
  const drawImage = (node: SyntaxNode, address: string, label: string, draw: Drawing): false => {
    const places = imagePlaces(address, pagePath());
    // The picture is one widget whether or not its source shows, so that it is never loaded twice.
    const shown =
      places.length > 0
        ? new Picture(places, label)
        : new Words(`Not loaded, as it is outside the campaign: ${label || address}`, 'md-no-image');
    draw.syntax(node, node);
    draw.replace({ from: node.to, to: node.to }, shown);
    return false;
  };
  return {
    Embed(node, draw) {
      const { target, label } = readLink(draw.text(node).slice(3, -2));
      return drawImage(node, target.replaceAll('%', '%25'), label ?? '', draw);
    },
    Image(node, draw) {
      const found = readAddressed(node, draw);
      return found && drawImage(node, found.address, draw.text(found.words), draw);
    },
  };
}
