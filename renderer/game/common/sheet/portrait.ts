import { readFrontMatter } from '#shared/pages/front-matter.ts';
import { imageNamed, PORTRAIT } from '#shared/pages/named-image.ts';

export { PORTRAIT };

export function portraitIn(text: string): string | null {
  return imageNamed(readFrontMatter(text, true).data, PORTRAIT);
}
