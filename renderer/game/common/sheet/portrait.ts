import { IMAGE_ROUTE } from '#shared/api.ts';
import { readFrontMatter } from '#shared/pages/front-matter.ts';
import { imageNamed, PORTRAIT } from '#shared/pages/named-image.ts';

export { PORTRAIT };

export function portraitIn(text: string): string | null {
  return imageNamed(readFrontMatter(text, true).data, PORTRAIT);
}

export function addressOf(image: string): string {
  return IMAGE_ROUTE + image.split('/').map(encodeURIComponent).join('/');
}
