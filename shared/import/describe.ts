/** What a markdown file seems to be, from its front matter, its folder, its name and its text. */
import { findHeadings } from '../markdown/headings.ts';
import { withoutPrivate } from '../markdown/private.ts';
import { namingOf } from '../pages/directory.ts';
import { readFrontMatter } from '../pages/front-matter.ts';
import { folderOf, FRONT_PAGE } from '../pages/paths.ts';
import { vaultKind } from './iron-vault/record.ts';
import { folderSays, isForReference, kindCalled, type ImportKind, type JournalFolder } from './kinds.ts';
import { dayIn, type Day } from './order.ts';
import { shapeOf, type Shape } from './shape.ts';

export interface SourcePage {
  readonly path: string;
  /** What its file calls it, what its front matter does, and the heading that it opens with. */
  readonly name: string;
  readonly title: string | null;
  readonly heading: string | null;
  readonly aliases: readonly string[];
  /** Its number, where its front matter gives one. */
  readonly order: number | null;
  readonly day: Day | null;
  /** Null unless its front matter or its folder settles it. The rest are lesser clues. */
  readonly kind: ImportKind | null;
  /** Its front matter is a character's sheet, as Iron Vault keeps one. */
  readonly isSheet?: boolean;
  readonly journal?: JournalFolder;
  readonly shape: Shape;
  readonly tagged?: ImportKind;
}

export const MARKDOWN_FILE = /\.(?:md|markdown|mdown)$/i;

const ABOUT_THE_FOLDER = /^(?:readme|_?index|about|licen[cs]e|summary|contents|home)$/i;
const DICE_COLUMN = /^[>| `]{0,9}(?:dice: ?)?\d{0,3}d[\d%]{1,4}[` ]{0,9}\|/im;

export function describePage(path: string, text: string): SourcePage {
  const { data, fault } = readFrontMatter(text, true);
  const fields = (keys: RegExp): string[] =>
    Object.entries(data)
      .flatMap(([key, value]) => (keys.test(key) ? value : []))
      .filter((value): value is string => typeof value === 'string' && value.trim() !== '');

  const stem = path.slice(path.lastIndexOf('/') + 1).replace(MARKDOWN_FILE, '');
  const { title, aliases } = namingOf(data);
  // A blog may give each post a folder, and call its text index.md.
  const name = (/^index$/i.test(stem) && title && folderOf(path).split('/').at(-1)) || stem;
  const body = withoutPrivate(text);
  const stated = fields(/^(?:order|chapter|session|episode|number|weight)$/i).find((value) =>
    /^\d+(\.\d+)?$/.test(value),
  );
  const order = stated === undefined ? null : Number(stated);
  const day = dayIn(fields(/^(?:date|pub(?:lish(?:ed)?)?[ _-]?(?:date)?)$/i)[0] ?? '') ?? dayIn(name);

  const shape = shapeOf(body);
  const folder = folderOf(path);
  const inFolder = folderSays(folder);
  // A place's own weather is kept beside it, and as a note could not be rolled.
  const isRolled = inFolder === 'note' && shape === 'table' && DICE_COLUMN.test(body) && !isForReference(folder);
  const byFolder = isRolled ? 'table' : inFolder;
  const plugin = vaultKind(path, data);
  const isSheet = plugin === 'character';
  const settled = (): ImportKind | null => {
    if (path.toLowerCase() === FRONT_PAGE || plugin === 'campaign') return fault ? 'note' : 'front';
    if (plugin) return isSheet ? 'character' : 'note';
    const said =
      fields(/^(?:type|kind|layout)$/i)
        .map(kindCalled)
        .find(Boolean) ?? byFolder;
    if (ABOUT_THE_FOLDER.test(name) && said !== 'table') return 'note';
    return typeof said === 'string' ? said : null;
  };
  const journal = typeof byFolder === 'object' ? byFolder : undefined;
  const tagged = fields(/^tags?$/i)
    .flatMap((tags) => tags.split(/[\s,]+/).map(kindCalled))
    .find(Boolean);
  const heading = openingHeading(body.trimStart());
  return { path, name, title, heading, aliases, order, day, kind: settled(), isSheet, journal, shape, tagged };
}

const LONGEST_HEADING = 200;

function openingHeading(body: string): string | null {
  const [first] = findHeadings(body.slice(0, LONGEST_HEADING));
  return (first?.from === 0 && first.level === 1 && body.slice(1, first.to).trim()) || null;
}
