const SHORTEST_WRAPPED = 60;

/** A long line that stops in mid-sentence was wrapped by an editor. Any other was ended by the player. */
export function isWrapped(line: string): boolean {
  return line.length >= SHORTEST_WRAPPED && !/[.!?…:。]["'”’»*_)]{0,3}$/.test(line.slice(-4));
}
