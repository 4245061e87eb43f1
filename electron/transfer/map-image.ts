/** A map's own image, for an export. What is veiled is taken out of its pixels, and not only covered. */
import { imageSize } from 'image-size';
import type { MapImage } from '#shared/export/maps.ts';
import type { Point } from '#shared/systems/maps/rules/spots.ts';
import type { Image } from '../storage/folder/images.ts';

/** In pixels. */
const [LONGEST_SIDE, BLOCK, MOST_PIXELS] = [2400, 3, 100_000_000];
/** The book's paper, as red, green, blue and opacity. */
const BLANK = Uint8Array.of(251, 248, 241, 255);

const asAddress = ({ type, bytes }: Image): string => `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;

export function mapImage(image: Image): MapImage {
  const { width, height, orientation = 1 } = sizeOf(image);
  // A photograph may be stored on its side.
  const size = orientation >= 5 ? { width: height, height: width } : { width, height };
  return { ...size, address: async (keeps) => asAddress(keeps ? await blanked(image, size, keeps) : image) };
}

function sizeOf({ bytes }: Image): ReturnType<typeof imageSize> {
  try {
    return imageSize(bytes);
  } catch (error) {
    throw new Error('it cannot be read', { cause: error });
  }
}

async function blanked(
  image: Image,
  size: Omit<MapImage, 'address'>,
  keeps: (pixel: Point) => boolean,
): Promise<Image> {
  if (!/png|jpeg|gif|bmp/.test(image.type)) throw new Error('only a PNG, JPEG, GIF or BMP can be veiled in a book');
  if (size.width * size.height > MOST_PIXELS) throw new Error('it has more than 100 million pixels');
  const { Jimp } = await import('jimp');
  const picture = await Jimp.fromBuffer(Buffer.from(image.bytes), { 'image/jpeg': { maxMemoryUsageInMB: 4096 } });
  if (Math.max(size.width, size.height) > LONGEST_SIDE) picture.scaleToFit({ w: LONGEST_SIDE, h: LONGEST_SIDE });
  const { width, height, data } = picture.bitmap;
  const scale = size.width / width;
  for (let top = 0; top < height; top += BLOCK) {
    for (let left = 0; left < width; left += BLOCK) {
      if (keeps({ x: (left + BLOCK / 2) * scale, y: (top + BLOCK / 2) * scale })) continue;
      const right = Math.min(width, left + BLOCK);
      for (let y = top; y < Math.min(height, top + BLOCK); y++)
        data.fill(BLANK, 4 * (y * width + left), 4 * (y * width + right));
    }
  }
  const type = image.type === 'image/jpeg' ? image.type : 'image/png';
  return { type, bytes: await picture.getBuffer(type) };
}
