/** The address to hand to the system. Any other scheme could start a program, so it is refused. */
export function webAddress(url: string): string {
  if (!/^(https?:\/\/|mailto:)/i.test(url)) throw new Error('Sortes opens only web and mail links.');
  try {
    return new URL(url).href;
  } catch {
    throw new Error(`“${url}” is not a whole web address.`);
  }
}
