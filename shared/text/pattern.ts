/** The source of a regular expression that matches just these words. */
export function asPattern(words: string): string {
  return words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
