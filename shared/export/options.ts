export const STYLES = ['full', 'answers', 'story', 'lonelog'] as const;
export type Style = (typeof STYLES)[number];

/** Each is also its file's extension. */
export const FORMATS = ['md', 'html', 'epub', 'pdf'] as const;
export type Format = (typeof FORMATS)[number];

export interface ExportOptions {
  readonly style: Style;
  readonly format: Format;
  /** The paths of the first and last entries. Either end may be left open. */
  readonly first?: string;
  readonly last?: string;
  /** A folder with a file for each entry. */
  readonly split: boolean;
  readonly contents: boolean;
  readonly world: boolean;
  readonly appendix: boolean;
}

export function usualOptions(style: Style = 'full'): ExportOptions {
  return { style, format: 'md', split: false, contents: true, world: true, appendix: style !== 'story' };
}

export function canSplit(format: Format): boolean {
  return format === 'md' || format === 'html';
}
