import type { NewFile } from '#shared/api.ts';
import { withFrontMatter } from '#shared/pages/front-matter.ts';
import { imageMarkdown, imagePlaces } from '#shared/pages/image-places.ts';
import { fileStem } from '#shared/pages/paths.ts';
import { PORTRAIT, portraitIn } from '../portrait.ts';

/** `![[map.png|300]]`, or `![A map](../images/map.png "Its title")` with or without angle brackets. */
const IMAGE =
  /!\[\[(?<embed>[^[\]|\n]+)(?:\|(?<size>[^[\]\n]*))?\]\]|!\[(?<label>[^[\]\n]*)\]\((?:<(?<angled>[^<>\n]+)>|(?<bare>[^\s()]+))(?: "[^"\n]*")?\)/g;

/**
 * A character's page, to lie at `path`, and then its portrait and other images. They are named after the character, so
 * that they meet none that the other campaign has. `read` gives null for an image that is missing.
 */
export async function withImages(
  text: string,
  from: string,
  path: string,
  read: (image: string) => Promise<Uint8Array | null>,
): Promise<NewFile[]> {
  const stem = fileStem(path);
  const carried = new Map<string, NewFile>();

  async function carry(places: readonly string[], name: string): Promise<string | null> {
    for (const place of places) {
      const content = carried.get(place)?.content ?? (await read(place));
      if (!content) continue;
      const ending = /\.\w+$/.exec(place)?.[0] ?? '';
      const file = carried.get(place) ?? { path: `images/${stem} ${name}${ending}`, content };
      carried.set(place, file);
      return file.path;
    }
    return null;
  }

  const face = portraitIn(text);
  const portrait = face && (await carry([face], 'portrait'));
  const shown: string[] = [];
  for (const { 0: source, groups = {} } of text.matchAll(IMAGE)) {
    const { embed, size, label = size ?? '', angled, bare = '' } = groups;
    const places = imagePlaces(embed?.replaceAll('%', '%25') ?? angled ?? bare, from);
    const image = await carry(places, String(carried.size + 1));
    shown.push(image ? `![${label}]${imageMarkdown(image, path).slice('![]'.length)}` : source);
  }
  const content = text.replace(IMAGE, () => shown.shift() ?? '');
  return [{ path, content: portrait ? withFrontMatter(content, [PORTRAIT], portrait) : content }, ...carried.values()];
}
