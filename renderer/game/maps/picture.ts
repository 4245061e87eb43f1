import { imageAddress } from '#shared/pages/image-places.ts';
import type { Box, Size } from '#shared/systems/maps/rules/geometry.ts';

const MOST_PIXELS = 150_000_000;
/** The longest side of the small copy, which is drawn from afar. */
const OVERVIEW = 2000;

/** A map's image, decoded once. */
export class Picture implements Size {
  readonly width: number;
  readonly height: number;
  readonly #copies: readonly ImageBitmap[];

  private constructor(whole: ImageBitmap, small: ImageBitmap) {
    [this.width, this.height] = [whole.width, whole.height];
    this.#copies = [small, whole];
  }

  /** Throws the cause, in the player's words. */
  static async load(path: string): Promise<Picture> {
    const image = Object.assign(new Image(), { src: imageAddress(path) });
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(`The image ${path} is missing, or cannot be read.`));
    });
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > MOST_PIXELS) throw new Error(`The image ${path} has more than 150 million pixels.`);
    // A file is decoded off the main thread, which an element is not. An SVG can only be had from its element.
    const source = /\.svg$/i.test(path) ? image : await (await fetch(image.src)).blob();
    const whole = await createImageBitmap(source, source === image ? { resizeWidth: width, resizeHeight: height } : {});
    const share = Math.min(1, OVERVIEW / Math.max(width, height));
    const [resizeWidth, resizeHeight] = [width, height].map((side) => Math.ceil(side * share));
    return new Picture(
      whole,
      share < 1 ? await createImageBitmap(whole, { resizeWidth, resizeHeight, resizeQuality: 'medium' }) : whole,
    );
  }

  /** Draws the part in `box` where it belongs, from the smallest copy that is sharp at this scale. */
  draw(canvas: CanvasRenderingContext2D, { x, y, width, height }: Box, scale: number): void {
    const copy = this.#copies.find((each) => each.width >= this.width * scale) ?? this.#copies[1];
    if (!copy) return;
    const share = copy.width / this.width;
    canvas.drawImage(copy, x * share, y * share, width * share, height * share, x, y, width, height);
  }

  close(): void {
    for (const copy of this.#copies) copy.close();
  }
}
