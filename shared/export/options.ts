export const STYLES = ['full', 'answers', 'story', 'lonelog'] as const;
export type Style = (typeof STYLES)[number];

/** Each is also its file's extension. */
export const FORMATS = ['md', 'html', 'epub', 'pdf'] as const;
export type Format = (typeof FORMATS)[number];

/** The makers of static sites that a folder of markdown can be laid out for. */
export const SITES = ['hugo', 'jekyll'] as const;
export type Site = (typeof SITES)[number];

export interface ExportOptions {
  readonly style: Style;
  readonly format: Format;
  /** The paths of the first and last entries. Either end may be left open. */
  readonly first?: string;
  readonly last?: string;
  /** A folder with a file for each entry. */
  readonly split: boolean;
  readonly site?: Site;
  /** Kinds of mark to print or to leave out whatever the style, by their names in `mark-kinds.ts`. */
  readonly kinds: Readonly<Record<string, boolean>>;
  /** Opens the book with the image that `campaign.md` names, if it names one. */
  readonly cover: boolean;
  readonly contents: boolean;
  readonly world: boolean;
  readonly cast: boolean;
  readonly storySoFar: boolean;
  readonly maps: boolean;
  readonly appendix: boolean;
  readonly notesToSelf: boolean;
  /** Calls a note by its page's name, even where the story knows it only by another. */
  readonly trueNames: boolean;
  /** Goes on past lines in doubt, and leaves out what the editor draws as private. */
  readonly anyway: boolean;
}

export function usualOptions(style: Style = 'full'): ExportOptions {
  const parts = {
    kinds: {},
    cover: true,
    contents: true,
    world: true,
    cast: false,
    storySoFar: false,
    maps: true,
    appendix: style !== 'story',
  };
  return { style, format: 'md', split: false, ...parts, notesToSelf: false, trueNames: false, anyway: false };
}

export function canSplit(format: Format): boolean {
  return format === 'md' || format === 'html';
}

/** Whether a running figure, such as `now 4`, may be printed. */
export function printsFigures({ style, kinds }: Pick<ExportOptions, 'style' | 'kinds'>): boolean {
  return style === 'full' || style === 'lonelog' || Object.values(kinds).includes(true);
}
